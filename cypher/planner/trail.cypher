// Every remark that matches, with no limit, so that a gap is proved by a count.
CALL db.index.fulltext.queryNodes('statement_text', $lucene) YIELD node AS s
WHERE s.archive = $archive AND s.lead AND s.speaker = coalesce($speaker, s.speaker) AND s.last_day <= $until
  AND CASE WHEN $as_of IS NULL THEN s.current ELSE s.opened <= $as_of AND coalesce(s.closed > $as_of, true) END
WITH s, s.repeat_of AS earlier
RETURN collect(CASE WHEN earlier IS NULL THEN s.ymd END) AS days,
       count(DISTINCT CASE WHEN earlier IS NULL THEN s.article_id END) AS articles,
       collect(earlier) AS repeated,
       min(CASE WHEN earlier IS NULL THEN s.published END) AS first_report,
       max(CASE WHEN earlier IS NULL THEN s.published END) AS last_report
