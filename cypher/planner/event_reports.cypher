CALL db.index.fulltext.queryNodes('article_text', $lucene) YIELD node AS v, score
WHERE v.archive = $archive
  AND CASE WHEN $as_of IS NULL THEN v.current ELSE v.opened <= $as_of AND coalesce(v.closed > $as_of, true) END
WITH v ORDER BY score DESC, v.article_id LIMIT $limit
MATCH (a:Article)-[:HAS_VERSION]->(v)
RETURN v.published AS published, a.title AS title
