MATCH (a) WHERE a.archive = $archive
MATCH (a)-[r]->(b) WHERE b.archive = $archive
RETURN id(a) AS start, id(b) AS end, type(r) AS type, properties(r) AS properties
