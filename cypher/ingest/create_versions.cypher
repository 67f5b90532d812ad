UNWIND $versions AS row
MATCH (a:Article {key: row.article})
CREATE (a)-[:HAS_VERSION]->(v:Version)
SET v = row.fields, v.archive = $archive, v.current = true
