UNWIND $keys AS key
MATCH (lead:Statement {key: key})-[:IN]->(v)<-[:HAS_VERSION]-(a) WHERE lead.archive = $archive
WITH lead, v, a, lead.passage[0] AS first, lead.passage[1] AS last
CALL (v, first, last) {
  MATCH (v)<-[:IN]-(s) WHERE s.start >= first AND s.end <= last AND s.suppressed IS NULL
  OPTIONAL MATCH (s)<-[:SAID]-(speaker)
  WITH s, speaker ORDER BY s.start, s.end
  RETURN collect(s {.kind, .start, .end, .remark, .sentence, .fragment, .source_span, speaker: s.speaker_name, .role,
                    .on_behalf_of, .method, .confidence, .said_on, .date_basis,
                    about: [(s)-[:ABOUT]->(e) | e.name]}) AS statements,
         collect(DISTINCT speaker) AS speakers
}
RETURN lead.key AS key, statements, [e IN speakers | e {.id, .name, .aliases, .gender}] AS speakers,
       v {.article_id, version: v.hash, .published, text: substring(v.body, first, last - first), offset: first,
          remark: lead.remark, .noise, .title, .outlet, .url, .genre,
          standing: CASE WHEN v.current THEN 'current' WHEN a.current THEN 'corrected' ELSE 'retracted' END} AS source
