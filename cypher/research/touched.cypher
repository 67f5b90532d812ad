// The rows of versions.cypher and entities.cypher for these keys, each of which may be either or neither.
RETURN COLLECT {
  UNWIND $keys AS key
  MATCH (v:Version {key: key}) WHERE v.archive = $archive AND v.hidden IS NULL
  RETURN [v.article_id, v.number, v.key, v.hash, v.outlet, v.genre, v.current,
          toString(v.published), toString(v.opened), toString(v.closed)]
} AS versions, COLLECT {
  UNWIND $keys AS key
  MATCH (e:Entity {key: key}) USING INDEX SEEK e:Entity(key) WHERE e.archive = $archive
  RETURN [e.name, e.id, e.key, e.kind, e.articles]
} AS entities
