UNWIND $keys AS key
MATCH (a:Article {key: key}) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive AND a.current
RETURN a.id AS id, a.version AS version
