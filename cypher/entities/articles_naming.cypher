UNWIND $articles AS key
MATCH (a:Article {key: key})-[:HAS_VERSION]->()-[:NAMES]->(n)-[:MEANS]->(e) USING INDEX SEEK a:Article(key)
WHERE a.archive = $archive AND e.id = $entity
RETURN DISTINCT a.id AS article_id, n.kind AS kind, n.name AS name
