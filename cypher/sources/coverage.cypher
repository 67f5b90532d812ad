// From the tally that ingest/put_articles keeps. The articles are read only where there is none.
OPTIONAL MATCH (l:GraphLock {archive: $archive})
CALL (l) {
  MATCH (a:Article {archive: CASE WHEN l.articles IS NULL THEN $archive END}) WHERE a.current
  RETURN count(a) AS articles, min(a.published) AS first, max(a.published) AS last
}
RETURN coalesce(l.articles, articles) AS articles,
       CASE WHEN l.articles IS NULL THEN first ELSE l.first END AS first,
       CASE WHEN l.articles IS NULL THEN last ELSE l.last END AS last,
       coalesce(COLLECT { MATCH (a:Archive {archive: $archive}) RETURN size(a.erased) }[0], 0) AS erasures
