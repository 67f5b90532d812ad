MATCH (a:Article {key: $key})-[:HAS_VERSION]->()<-[:IN]-(s) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive
RETURN count(s) AS stored, count(CASE WHEN s.current THEN s END) AS standing
