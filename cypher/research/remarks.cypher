// For each lead: its passage, and the statements in the remark's own sentences. Lists and dates as text, since the
// driver reads those several times as fast as maps.
UNWIND $keys AS key
MATCH (lead:Statement {key: key})-[:IN]->(v) WHERE lead.archive = $archive
WITH lead, v, lead.passage[0] AS first, lead.passage[1] AS last
CALL (lead, v, first, last) {
  MATCH (v)<-[:IN]-(s) WHERE first <= s.start < last AND s.end <= last AND s.suppressed IS NULL
  WITH s ORDER BY s.start, s.end
  WITH collect(s) AS near, max(CASE WHEN s.remark = lead.remark THEN s.sentence[1] END) AS stop
  RETURN [s IN near WHERE s.remark = lead.remark OR (s.sentence[0] < stop AND s.sentence[1] > lead.sentence[0]) |
    [s.speaker, s.kind, s.start, s.end, s.remark, s.sentence, s.fragment, s.speaker_name, s.role, s.said_on,
     s.date_basis, [(s)-[:ABOUT]->(e) | e.name]]
  ] AS statements
}
RETURN collect([
  lead.key, lead.remark, statements, v.article_id, v.hash, toString(v.published),
  substring(v.body, first, last - first), first, v.noise, v.title, v.outlet, v.url, v.genre
]) AS found
