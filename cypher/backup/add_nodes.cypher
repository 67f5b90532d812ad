// One SET, since each works the node's index entries out again.
MATCH (:Archive {archive: $archive, restoring: $attempt})
UNWIND $rows AS row
WITH row[0] AS labels, row[1] AS properties
CREATE (n:$(labels)) SET n = properties {.*, archive: $archive}
RETURN collect(id(n)) AS ids
