CALL db.index.fulltext.queryNodes('article_text', $lucene) YIELD node AS v
WHERE v.archive = $archive
RETURN collect(v.key) AS found
