MATCH (e:Entity {archive: $archive})
WHERE e.kind = 'person' AND e.statements > 0
WITH e ORDER BY e.statements DESC, e.id LIMIT $limit
RETURN e.id AS id, e.name AS name, e.kind AS kind, e.aliases AS aliases, e.gender AS gender,
       e.statements AS statements, e.roles AS roles
