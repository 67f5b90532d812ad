// The same columns as in statements.cypher, for a few speakers.
UNWIND $keys AS key
MATCH (e:Entity {key: key})-[:SAID]->(s)-[:IN]->(v) USING INDEX SEEK e:Entity(key)
WHERE e.archive = $archive AND s.suppressed IS NULL
RETURN collect(
  [s.key, v.key, s.start, s.remark, s.kind, s.speaker, s.role, s.said_on, s.repeat_of IS NOT NULL, s.about]
) AS statements
