// The many nodes of articles are found by index, and all others by a scan, so that no label can be forgotten.
// Readers go on asking meanwhile, so receipts are read after the queue items that name them, and the key after the
// receipts that it signed.
CALL () {
  MATCH (a:Article {archive: $archive})
  UNWIND [a] + [(a)-[:HAS_VERSION]->(v) | v] + [(a)-[:HAS_VERSION]->()<-[:IN]-(s) | s] AS n
  RETURN n
  UNION ALL
  MATCH (n:Entity {archive: $archive}) RETURN n
  UNION ALL
  MATCH (n:Name {archive: $archive}) WHERE n.block IS NOT NULL RETURN n
  UNION ALL
  MATCH (n:!(Article|Version|Statement|Entity|Name|Receipt|SigningKey)) WHERE n.archive = $archive RETURN n
  UNION ALL
  MATCH (n:Receipt) WHERE n.archive = $archive RETURN n
  UNION ALL
  MATCH (n:SigningKey) WHERE n.archive = $archive RETURN n
}
RETURN id(n) AS number, labels(n) AS labels, properties(n) AS properties
