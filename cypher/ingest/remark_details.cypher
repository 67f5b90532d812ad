UNWIND $keys AS key
MATCH (s:Statement {key: key}) WHERE s.archive = $archive
RETURN collect([s.key, toString(s.published), s.article_id, s.start, s.current, s.kind, s.wording, s.setting,
                s.date_basis, toString(s.day), toString(s.last_day)]) AS remarks
