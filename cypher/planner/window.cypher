// One window's candidates. Archive, speaker and days are filters inside $lucene, so they come before the limit.
// The score only picks candidates, whole quotes and those that other reports repeat first;
// Python ranks them.
CALL db.index.fulltext.queryNodes('statement_text', $lucene) YIELD node AS s, score
WHERE s.archive = $archive AND s.lead AND s.repeat_of IS NULL
  AND s.speaker = coalesce($speaker, s.speaker) AND s.last_day <= $until
  AND CASE WHEN $as_of IS NULL THEN s.current ELSE s.opened <= $as_of AND coalesce(s.closed > $as_of, true) END
WITH s, (score + 1) * CASE WHEN s.kind = 'direct' AND NOT s.fragment THEN 2 ELSE 1 END
                 * CASE WHEN s.key IN $reprinted THEN 3 ELSE 1 END AS promise
ORDER BY promise DESC, s.article_id, s.start LIMIT $limit
RETURN s.key AS key, s.article_id AS article_id, s.speaker AS speaker, s.ymd AS day, s.said_on AS said_on,
       s.kind AS kind,
       s.fragment AS fragment, s.genre AS genre, coalesce(s.spoken, s.text) AS words, s.terms AS terms, s.context AS context,
       s.vector AS vector
