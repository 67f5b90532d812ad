UNWIND $names AS row
MERGE (n:Name {key: row.key})
ON CREATE SET n += row.fields, n.archive = $archive, n.articles = 0
SET n.owed = true, n.articles = n.articles + row.articles,
    n.first = CASE WHEN n.first <= row.first THEN n.first ELSE coalesce(row.first, n.first) END,
    n.last = CASE WHEN n.last >= row.last THEN n.last ELSE coalesce(row.last, n.last) END
WITH n WHERE NOT EXISTS { (n)-[:MEANS]->() }
CALL (n) {
  OPTIONAL MATCH (:Name {form: n.form})-[:MEANS]->(e:Entity)
  RETURN e LIMIT 1
}
WITH collect({name: n, entity: e}) AS found
FOREACH (pair IN [pair IN found WHERE pair.entity IS NOT NULL] |
  FOREACH (n IN [pair.name] | FOREACH (e IN [pair.entity] | CREATE (n)-[:MEANS]->(e))))
RETURN [pair IN found WHERE pair.entity IS NULL | pair.name.key] AS strangers
