// A suppressed remark still counts as standing here, so that its reprints stay folded away with it.
UNWIND $keys AS key
MATCH (s:Statement {key: key})-[:IN]->(v) WHERE s.archive = $archive
RETURN collect([s.key, [toString(s.published), s.article_id], s.start, v.current, s.kind, s.wording, s.setting,
                s.date_basis, toString(s.day), toString(s.last_day)]) AS remarks
