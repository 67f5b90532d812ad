// A block is resolved whole, so the work is all its names and not only those that are owed.
MATCH (n:Name {archive: $archive, owed: true}) USING INDEX SEEK n:Name(archive, owed)
WITH n LIMIT $limit
WITH DISTINCT n.block AS block
CALL (block) {
  MATCH (n:Name {archive: $archive, block: block}) USING INDEX SEEK n:Name(archive, block)
  RETURN count(*) AS names
}
RETURN collect([block, names]) AS blocks
