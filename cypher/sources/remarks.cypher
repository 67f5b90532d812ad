// Lists in the order of graph/sources.py's names, and dates as text: the driver reads those faster than maps.
UNWIND $keys AS key
MATCH (lead:Statement {key: key})-[:IN]->(v)<-[:HAS_VERSION]-(a) WHERE lead.archive = $archive
WITH lead, v, a, lead.passage[0] AS first, lead.passage[1] AS last
CALL (v, first, last) {
  MATCH (v)<-[:IN]-(s) WHERE first <= s.start < last AND s.end <= last AND s.suppressed IS NULL
  OPTIONAL MATCH (s)<-[:SAID]-(speaker)
  WITH s, speaker ORDER BY s.start, s.end
  RETURN collect([s.kind, s.start, s.end, s.remark, s.sentence, s.fragment, s.source_span, s.speaker_name, s.role,
                  s.on_behalf_of, s.method, s.confidence, s.said_on, s.date_basis,
                  [(s)-[:ABOUT]->(e) | e.name]]) AS statements,
         collect(DISTINCT speaker) AS speakers
}
RETURN collect([
  lead.key, statements, [e IN speakers | [e.id, e.name, e.aliases, e.gender]],
  v.article_id, v.hash, toString(v.published), substring(v.body, first, last - first), first, lead.remark, v.noise,
  v.title, v.outlet, v.url, v.genre,
  CASE WHEN v.current THEN 'current' WHEN a.current THEN 'corrected' ELSE 'retracted' END
]) AS found
