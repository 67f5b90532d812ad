// Citable remarks, to learn the vocabulary from. Content hashes give a fair sample that is the same in any load order.
MATCH (a:Article {archive: $archive}) WHERE a.current
WITH a ORDER BY a.version, a.id
CALL (a) {
  MATCH (a)-[:HAS_VERSION]->(:Version {current: true})<-[:IN]-(s:Statement)
  WHERE s.ymd IS NOT NULL AND s.current AND s.repeat_of IS NULL
  RETURN s ORDER BY (s.start * 7919) % 1009, s.start LIMIT $each
}
RETURN s.article_id AS article_id, coalesce(s.spoken, s.text) AS words, s.terms AS terms, s.context AS context
LIMIT $size
