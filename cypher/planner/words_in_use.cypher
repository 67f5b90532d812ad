// Which of these one-word searches find any article at all?
UNWIND $probes AS lucene
WITH lucene WHERE EXISTS {
  CALL db.index.fulltext.queryNodes('article_text', lucene) YIELD node AS v
  WHERE v.archive = $archive AND v.current
  RETURN v
}
RETURN lucene
