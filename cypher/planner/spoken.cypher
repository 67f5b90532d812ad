// Some of a speaker's remarks, to see what they speak of most. Content hashes give a fair sample.
MATCH (s:Statement {archive: $archive, speaker: $speaker})
WHERE s.day >= $first AND s.day <= $last AND s.lead AND s.repeat_of IS NULL AND s.kind = 'direct' AND NOT s.fragment
  AND CASE WHEN $as_of IS NULL THEN s.current ELSE s.opened <= $as_of AND coalesce(s.closed > $as_of, true) END
WITH s ORDER BY s.version, s.start LIMIT $limit
RETURN collect(coalesce(s.spoken, s.text)) AS remarks
