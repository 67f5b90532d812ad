// Takes these versions out of their entities' counts.
UNWIND $versions AS key
MATCH (v:Version {key: key}) WHERE v.archive = $archive AND v.current
CALL (v) {
  MATCH (v)-[:MENTIONS]->(e)
  RETURN e, 1 AS articles, 0 AS statements
  UNION ALL
  MATCH (v)<-[:IN]-(s)<-[:SAID]-(e) WHERE s.current AND s.repeat_of IS NULL
  RETURN e, 0 AS articles, 1 AS statements
}
WITH e, sum(articles) AS articles, sum(statements) AS statements
SET e.articles = e.articles - articles, e.statements = e.statements - statements
WITH collect(e.key) AS entities
RETURN $versions + entities AS touched
