UNWIND $moves AS row
MATCH (n:Name {key: row[0]}) WHERE n.archive = $archive
CALL (n) { MATCH (n)-[old:MEANS]->() DELETE old }
CALL (n, row) { MATCH (e:Entity {key: row[1]}) CREATE (n)-[:MEANS]->(e) }
MATCH (n)<-[:NAMES]-(v)
WITH DISTINCT v
SET v.owed = 'links'
