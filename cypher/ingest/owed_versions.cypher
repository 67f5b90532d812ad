MATCH (v:Version {archive: $archive, owed: $work}) USING INDEX SEEK v:Version(archive, owed)
WITH v LIMIT $limit
SET v.owed = $then
RETURN v.key AS key
