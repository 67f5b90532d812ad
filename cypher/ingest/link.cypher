// Points a version and its statements at the entities that its names now mean. It writes only what differs, and
// returns what that adds to the counts of entities.
UNWIND $versions AS key
MATCH (v:Version {key: key}) WHERE v.archive = $archive
CALL (v) {
  MATCH (v)-[naming:NAMES]->(n)
  OPTIONAL MATCH (n)-[:MEANS]->(e)
  WITH e ORDER BY naming.number
  RETURN collect([e]) AS meant, collect(DISTINCT e) AS entities
}
CALL (v, meant, entities) {
  WITH [(v)-[old:MENTIONS]->() | old] AS olds
  WITH [old IN olds WHERE NOT endNode(old) IN entities] AS wrong, [old IN olds | endNode(old)] AS before
  WITH wrong, [old IN wrong | endNode(old)] AS lost, [e IN entities WHERE NOT e IN before] AS won
  FOREACH (old IN wrong | DELETE old)
  FOREACH (e IN won | CREATE (v)-[:MENTIONS]->(e))
  RETURN [e IN lost | [e, -1, 0]] + [e IN won | [e, 1, 0]] AS gains
  UNION ALL
  MATCH (v)<-[:IN]-(s)
  WITH s, meant[s.speaker_number][0] AS speaker, [number IN s.about_numbers | meant[number][0]] AS named,
       [(s)-[old:SAID|ABOUT]-() | old] AS olds
  WITH s, speaker, olds, [e IN entities WHERE e IN named] AS subjects,
       [old IN olds WHERE type(old) = 'SAID' | startNode(old)] AS sayers,
       [old IN olds WHERE type(old) = 'ABOUT' | endNode(old)] AS before
  WITH s, speaker, subjects, [e IN sayers WHERE speaker IS NULL OR e <> speaker] AS lost,
       [e IN [speaker] WHERE e IS NOT NULL AND NOT e IN sayers] AS won,
       [e IN subjects WHERE NOT e IN before] AS missing,
       [old IN olds WHERE CASE type(old) WHEN 'SAID' THEN speaker IS NULL OR startNode(old) <> speaker
                                         ELSE NOT endNode(old) IN subjects END] AS wrong
  WHERE wrong + won + missing <> [] OR size(s.about) <> size(subjects)
     OR coalesce(s.speaker_name, '') <> coalesce(speaker.name, '')
  CALL (subjects) { UNWIND subjects AS e WITH e.id AS id ORDER BY id RETURN collect(id) AS about }
  SET s.speaker = speaker.id, s.speaker_name = speaker.name, s.about = about,
      s.scope = CASE WHEN s.ymd IS NOT NULL THEN $scope + ' ' + speaker.key END
  FOREACH (old IN wrong | DELETE old)
  FOREACH (e IN won | CREATE (e)-[:SAID]->(s))
  FOREACH (e IN missing | CREATE (s)-[:ABOUT]->(e))
  WITH lost, won WHERE s.current AND s.repeat_of IS NULL
  RETURN [e IN lost | [e, 0, -1]] + [e IN won | [e, 0, 1]] AS gains
}
UNWIND CASE WHEN v.current THEN gains ELSE [] END AS gain
WITH gain[0] AS e, sum(gain[1]) AS articles, sum(gain[2]) AS statements
RETURN collect([elementId(e), articles, statements]) AS gains
