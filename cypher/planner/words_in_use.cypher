// How many articles does each of these one-word searches find, up to a limit?
UNWIND $probes AS lucene
CALL (lucene) {
  CALL db.index.fulltext.queryNodes('article_text', lucene) YIELD node AS v
  WHERE v.archive = $archive AND v.current
  WITH v LIMIT $limit
  RETURN count(v) AS articles
}
RETURN lucene, articles
