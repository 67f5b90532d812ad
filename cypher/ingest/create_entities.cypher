UNWIND $entities AS fields
CREATE (e:Entity)
SET e = fields {.*, archive: $archive, statements: 0, articles: 0}
RETURN collect(elementId(e)) AS nodes, collect(e.key) AS touched
