UNWIND $keys AS key
MATCH (a:Article {key: key}) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive
RETURN a.id AS id, a.title AS title, a.url AS url
