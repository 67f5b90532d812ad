// Points a version and its statements at the entities that its names now mean. It writes only what differs.
UNWIND $versions AS key
MATCH (v:Version {key: key}) WHERE v.archive = $archive
CALL (v) {
  MATCH (v)-[naming:NAMES]->(n)
  OPTIONAL MATCH (n)-[:MEANS]->(e)
  WITH e ORDER BY naming.number
  RETURN collect([e]) AS meant, collect(DISTINCT e) AS entities
}
CALL (v, entities) {
  WITH [(v)-[old:MENTIONS]->() | old] AS olds
  FOREACH (old IN [old IN olds WHERE NOT endNode(old) IN entities] | DELETE old)
  WITH [(v)-[:MENTIONS]->(e) | e] AS kept
  FOREACH (e IN [e IN entities WHERE NOT e IN kept] | CREATE (v)-[:MENTIONS]->(e))
}
MATCH (v)<-[:IN]-(s)
CALL (s, meant) {
  UNWIND s.about_numbers AS number
  WITH DISTINCT meant[number][0] AS e ORDER BY e.id
  RETURN collect(e) AS subjects, collect(e.id) AS about
}
WITH s, meant[s.speaker_number][0] AS speaker, subjects, about, [(s)-[old:SAID|ABOUT]-() | old] AS olds
WHERE s.about IS NULL OR s.about <> about OR size(olds) <> size(about) + CASE WHEN speaker IS NULL THEN 0 ELSE 1 END
   OR coalesce(s.speaker + s.speaker_name, '') <> coalesce(speaker.id + speaker.name, '')
SET s.speaker = speaker.id, s.speaker_name = speaker.name, s.about = about,
    s.scope = CASE WHEN s.ymd IS NOT NULL THEN $scope + ' ' + speaker.key END
FOREACH (old IN olds | DELETE old)
FOREACH (e IN CASE WHEN speaker IS NULL THEN [] ELSE [speaker] END | CREATE (e)-[:SAID]->(s))
FOREACH (e IN subjects | CREATE (s)-[:ABOUT]->(e))
