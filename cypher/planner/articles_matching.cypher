CALL db.index.fulltext.queryNodes('article_text', $lucene) YIELD node AS v, score
WHERE v.archive = $archive AND v.current AND ($as_of IS NULL OR v.opened <= $as_of)
RETURN v.article_id AS article_id
ORDER BY score DESC, article_id LIMIT $limit
