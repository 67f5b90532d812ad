// Scans all nodes, so that no label can be forgotten. Readers go on asking meanwhile, so receipts are read after the
// queue items that name them, and the key after the receipts that it signed.
CALL () {
  MATCH (n:!Receipt&!SigningKey) WHERE n.archive = $archive RETURN n
  UNION ALL
  MATCH (n:Receipt) WHERE n.archive = $archive RETURN n
  UNION ALL
  MATCH (n:SigningKey) WHERE n.archive = $archive RETURN n
}
RETURN id(n) AS number, labels(n) AS labels, properties(n) AS properties
