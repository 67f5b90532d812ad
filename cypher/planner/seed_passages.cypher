// Passages by anyone that show how the archive uses a rare word.
CALL db.index.fulltext.queryNodes('statement_text', $lucene, {limit: 3 * $limit}) YIELD node AS s, score
WHERE s.archive = $archive AND s.lead AND s.current AND s.repeat_of IS NULL
RETURN s.terms + ' . ' + s.context AS stems
ORDER BY score DESC, s.article_id, s.start LIMIT $limit
