CALL db.index.fulltext.queryNodes('statement_text', $lucene, {limit: 20 * $limit}) YIELD node AS s, score
WHERE s.archive = $archive AND s.lead AND s.current
RETURN s.key AS key
ORDER BY score DESC, s.article_id, s.start LIMIT $limit
