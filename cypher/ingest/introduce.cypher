// A name that nobody in the archive bears gets its entity at once. Any other waits for resolution.
UNWIND $entities AS row
WITH row WHERE NOT EXISTS { (:Entity {key: row.key}) }
WITH collect(row) AS rows
UNWIND rows AS row
CREATE (e:Entity)
SET e = row.fields, e.key = row.key, e.archive = $archive, e.statements = 0, e.articles = 0
WITH e, row
UNWIND row.names AS key
MATCH (n:Name {key: key})
CREATE (n)-[:MEANS]->(e)
