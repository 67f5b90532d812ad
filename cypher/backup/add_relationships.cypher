MATCH (:Archive {archive: $archive, restoring: $attempt})
UNWIND $rows AS row
CALL (row) { MATCH (a) WHERE id(a) = row[0] AND a.archive = $archive RETURN a }
CALL (row) { MATCH (b) WHERE id(b) = row[1] AND b.archive = $archive RETURN b }
CREATE (a)-[r:$(row[2])]->(b) SET r = row[3]
RETURN count(r) AS added
