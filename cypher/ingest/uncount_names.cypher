// Takes these versions out of their names' counts. A name's days are sought afresh only if one of its ends goes.
UNWIND $versions AS key
MATCH (v:Version {key: key})-[:NAMES]->(n) WHERE v.archive = $archive
WITH n, collect(CASE WHEN v.current THEN v.published END) AS days
SET n.owed = true, n.articles = n.articles - size(days)
WITH n WHERE n.first IN days OR n.last IN days
CALL (n) {
  MATCH (n)<-[:NAMES]-(other) WHERE other.current AND NOT other.key IN $versions
  RETURN min(other.published) AS first, max(other.published) AS last
}
SET n.first = first, n.last = last
