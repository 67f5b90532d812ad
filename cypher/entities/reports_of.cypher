// This statement, and the lead of every other report of its remark.
MATCH (s:Statement {key: $key})-[:IN]->(v) WHERE s.archive = $archive
MATCH (v)<-[:IN]-(lead {remark: s.remark, lead: true})
CALL (s, lead) {
  RETURN s AS report, 0 AS rank
  UNION
  MATCH (lead)-[:REPEATS]->{0,1}()<-[:REPEATS]-{0,1}(report) WHERE report <> lead AND report.current
  RETURN report, 1 AS rank
  UNION
  MATCH (lead)-[:REPEATS]->(report) RETURN report, 1 AS rank
}
MATCH (report)-[:IN]->(home)
RETURN report.article_id AS article_id, report.text AS text,
       size(split(left(home.body, report.start), report.text)) - 1 AS occurrence
ORDER BY rank, article_id
