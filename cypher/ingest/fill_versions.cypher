UNWIND $versions AS row
MATCH (a:Article)-[:HAS_VERSION]->(v:Version {key: row.key}) WHERE v.archive = $archive
SET v += row.fields, v.owed = 'repeats'
FOREACH (_ IN CASE WHEN v.current THEN [1] ELSE [] END | SET a.extractor = v.extractor, a.statements = v.statements)
RETURN collect([row.key, elementId(v)]) AS nodes
