// Of the articles that match best, first those whose headlines hold most of some stems.
CALL db.index.fulltext.queryNodes('article_text', $lucene, {limit: 25 * $limit}) YIELD node AS v, score
WHERE v.archive = $archive AND v.current AND ($as_of IS NULL OR v.opened <= $as_of)
WITH v ORDER BY size([stem IN $headline WHERE toLower(v.title) CONTAINS stem]) DESC, score DESC, v.article_id
LIMIT $limit
RETURN v.article_id AS article_id, v.title AS title, v.body AS body
