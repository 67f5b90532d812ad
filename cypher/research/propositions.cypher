MATCH (l:Stance {archive: $archive}) WHERE l.proposition IS NOT NULL AND (l.confirmed OR NOT $confirmed_only)
MATCH (s:Statement {key: l.remark}) WHERE s.current AND ($speakers = [] OR s.speaker IN $speakers)
WITH l ORDER BY l.confirmed DESC, l.wording
WITH l.proposition AS asked, collect(l.wording)[0] AS proposition, count(*) AS remarks
RETURN proposition, remarks ORDER BY remarks DESC, proposition LIMIT 100
