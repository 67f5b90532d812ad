UNWIND $folds AS row
MATCH (lead:Statement {key: row[0]})-[:IN]->(v) WHERE lead.archive = $archive
CALL (lead) { MATCH (lead)-[old:REPEATS]->() DELETE old }
CALL (lead, row) { MATCH (earliest:Statement {key: row[1]}) CREATE (lead)-[:REPEATS]->(earliest) }
UNWIND [lead.key] + [suffix IN coalesce(lead.parts, []) | v.key + suffix] AS key
MATCH (s:Statement {key: key})
WITH v, s, row[1] AS earliest,
     CASE WHEN row[1] IS NULL THEN 1 ELSE 0 END - CASE WHEN s.repeat_of IS NULL THEN 1 ELSE 0 END AS gain
SET s.repeat_of = earliest
WITH collect(DISTINCT v.key) AS touched, collect(CASE WHEN s.current AND gain <> 0 THEN {s: s, gain: gain} END) AS gains
CALL (gains) {
  UNWIND gains AS one
  WITH one.s AS s, one.gain AS gain
  MATCH (s)<-[:SAID]-(e)
  WITH e, sum(gain) AS gain
  SET e.statements = e.statements + gain
}
RETURN touched
