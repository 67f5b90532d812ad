MATCH (:Archive {archive: $archive, restoring: $attempt})
UNWIND $rows AS row
CREATE (n:$(row[0])) SET n = row[1], n.archive = $archive
RETURN collect(id(n)) AS ids
