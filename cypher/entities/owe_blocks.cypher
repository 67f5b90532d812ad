UNWIND $blocks AS block
CALL (block) {
  MATCH (n:Name {archive: $archive, block: block}) USING INDEX SEEK n:Name(archive, block)
  WITH n LIMIT 1
  SET n.owed = true
}
