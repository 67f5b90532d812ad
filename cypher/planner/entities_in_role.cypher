CALL db.index.fulltext.queryNodes('entity_names', $lucene) YIELD node AS e
WHERE e.archive = $archive AND e.kind = 'person' AND e.statements > 0
RETURN e.id AS id, e.name AS name, e.kind AS kind, e.gender AS gender, e.statements AS statements, e.roles AS roles
ORDER BY statements DESC, id LIMIT $limit
