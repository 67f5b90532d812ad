// Each window's candidates, which the trail named. Its filters are checked again here.
UNWIND $windows AS window
CALL (window) {
  UNWIND window.keys AS key
  MATCH (s:Statement {key: key})
  WHERE s.archive = $archive AND s.speaker = coalesce($speaker, s.speaker) AND window.first <= s.ymd <= window.last
    AND CASE WHEN $as_of IS NULL THEN s.current ELSE s.opened <= $as_of AND coalesce(s.closed > $as_of, true) END
  RETURN collect([key, s.article_id, s.start, s.speaker, s.ymd, s.said_on, s.date_basis, s.method,
                  s.kind = 'direct' AND NOT s.fragment, s.genre, coalesce(s.spoken, s.text), s.terms, s.context,
                  s.role]) AS candidates
}
RETURN candidates
