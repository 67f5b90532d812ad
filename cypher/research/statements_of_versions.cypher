// The same columns as in statements.cypher, for a few versions.
UNWIND $keys AS key
MATCH (v:Version {key: key}) WHERE v.archive = $archive
RETURN [(v)<-[:IN]-(s) WHERE s.suppressed IS NULL |
  [s.key, v.key, s.start, s.remark, s.kind, s.speaker, s.role, s.said_on, s.repeat_of IS NOT NULL, s.about]
] AS statements
