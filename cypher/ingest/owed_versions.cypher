MATCH (v:Version {archive: $archive, owed: $work})
WITH v LIMIT $limit
SET v.owed = $then
RETURN v.key AS key
