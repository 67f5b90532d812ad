// Each node is looked up and checked once, and the rows name it by its place in $ids.
MATCH (:Archive {archive: $archive, restoring: $attempt})
CALL () {
  UNWIND $ids AS id
  MATCH (n) WHERE id(n) = id AND n.archive = $archive
  RETURN collect(n) AS nodes
}
WITH nodes WHERE size(nodes) = size($ids)
UNWIND $rows AS row
WITH row, nodes[row[0]] AS a, nodes[row[1]] AS b
CREATE (a)-[r:$(row[2])]->(b) SET r = row[3]
RETURN count(r) AS added
