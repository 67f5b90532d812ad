// The columns of every statement, in one record for each article.
MATCH (a:Article {archive: $archive}) WHERE a.id IS NOT NULL
RETURN [(a)-[:HAS_VERSION]->(v)<-[:IN]-(s) WHERE s.suppressed IS NULL |
  [s.key, v.key, s.start, s.remark, s.kind, s.speaker, s.role, s.said_on, s.repeat_of IS NOT NULL, s.about]
] AS statements
