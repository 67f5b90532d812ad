UNWIND $entities AS row
MERGE (e:Entity {key: row.key})
ON CREATE SET e.archive = $archive, e.statements = 0, e.articles = 0
WITH e, row, e.name <> row.fields.name AS renamed
SET e += row.fields
WITH e WHERE renamed
MATCH (e)-[:SAID]->()-[:IN]->(v)
WITH DISTINCT v
SET v.owed = 'links'
WITH count(*) AS relinked
RETURN [row IN $entities | row.key] AS touched
