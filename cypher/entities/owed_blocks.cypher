MATCH (n:Name {archive: $archive, owed: true}) USING INDEX SEEK n:Name(archive, owed)
WITH n LIMIT $limit
RETURN DISTINCT n.block AS block
