MATCH (e:Entity {archive: $archive})
WHERE e.kind = 'person' AND e.statements > 0
RETURN e.name AS name, e.statements AS statements
