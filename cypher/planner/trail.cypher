// The remarks that match. Archive, speaker and days are filters inside $lucene, so they come before the limit.
// Fewer hits than the limit prove that there are no more, and so prove each gap.
// The score only picks candidates; Python ranks them.
CALL db.index.fulltext.queryNodes('statement_text', $lucene, {limit: $limit}) YIELD node AS s, score
WITH s, score, s.repeat_of AS earlier,
     s.archive = $archive AND ($until IS NULL OR s.last_day <= $until)
     AND CASE WHEN $as_of IS NULL THEN s.current ELSE s.opened <= $as_of AND coalesce(s.closed > $as_of, true) END
     AS stands
WITH count(*) AS hits,
     collect(CASE WHEN stands AND earlier IS NOT NULL THEN [s.key, earlier] END) AS repeats,
     collect(CASE WHEN stands AND earlier IS NULL THEN
       [s.key, s.ymd, s.article_id, toString(s.published), score, s.kind = 'direct' AND NOT s.fragment]
     END) AS remarks
RETURN hits, repeats, remarks
