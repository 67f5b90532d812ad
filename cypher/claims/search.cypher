// The standing articles that each search finds, in the index of articles or of remarks.
// The score only picks which articles are read. A search with `oldest` takes the earliest, to show where words began.
UNWIND range(0, size($searches) - 1) AS number
WITH number, $searches[number] AS search
CALL (search) {
  CALL db.index.fulltext.queryNodes(search.index, search.lucene, {limit: search.scanned}) YIELD node, score
  WHERE node.archive = $archive AND node.current
  WITH node.article_id AS article_id, max(score) AS score, min(node.published) AS published
  ORDER BY CASE WHEN search.oldest THEN published END, score DESC, article_id
  RETURN collect({article_id: article_id, score: score}) AS hits
}
RETURN size(hits) AS matched, hits[..search.limit] AS hits
ORDER BY number
