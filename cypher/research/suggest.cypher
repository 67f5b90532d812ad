CALL db.index.fulltext.queryNodes('entity_names', $lucene) YIELD node AS e
WHERE e.archive = $archive AND e.articles > 0 AND e.kind IN $kinds AND (e.statements > 0 OR NOT $speakers_only)
WITH e ORDER BY e.statements + e.articles DESC, e.id LIMIT $limit
RETURN e.id AS id, e.name AS name, e.kind AS kind, e.roles AS roles
