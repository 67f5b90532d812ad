CALL db.index.fulltext.queryNodes('article_text', $lucene) YIELD node AS v, score
WHERE v.archive = $archive AND v.current AND ($as_of IS NULL OR v.opened <= $as_of)
WITH v ORDER BY score DESC, v.article_id LIMIT $limit
RETURN v.article_id AS article_id, v.body AS body
