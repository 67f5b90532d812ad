// Editors confirm few labels, so it is quickest to start from them.
MATCH (l:Stance {archive: $archive, confirmed: true}) WHERE l.editor_label <> 'unclear'
MATCH (s:Statement {key: l.remark})
WHERE s.speaker IN $speakers AND s.current AND s.repeat_of IS NULL AND s.day >= $first AND s.last_day <= $last
  AND ($as_of IS NULL OR s.opened <= $as_of)
RETURN s.speaker AS speaker, l.proposition AS proposition, l.wording AS wording, l.editor_label AS label,
       s.said_on AS said_on, s.day AS day, s.last_day AS last_day, s.article_id AS article_id, s.start AS start,
       s.terms + ' . ' + s.context AS stems
ORDER BY speaker, proposition, day, last_day, article_id, start
