// The entity with this id or, failing that, the one that once had it.
CALL () {
  MATCH (e:Entity {key: $key}) USING INDEX SEEK e:Entity(key) RETURN e, 0 AS rank
  UNION
  CALL db.index.fulltext.queryNodes('entity_names', 'other_keys:' + $key) YIELD node AS e RETURN e, 1 AS rank
}
WITH e, rank WHERE e.archive = $archive
RETURN e {.id, .name, .kind, .aliases, .statements, .articles, .roles} AS entity
ORDER BY rank, e.articles DESC, e.id LIMIT 1
