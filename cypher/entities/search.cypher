CALL db.index.fulltext.queryNodes('entity_names', $search) YIELD node AS e
WHERE e.archive = $archive AND e.articles > 0
RETURN e {.id, .name, .kind, .aliases, .statements, .articles, .roles} AS entity
ORDER BY e.statements DESC, e.articles DESC, e.id LIMIT $limit
