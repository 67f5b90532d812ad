MATCH (n:Name {archive: $archive, owed: true})
WITH n LIMIT $limit
RETURN DISTINCT n.block AS block
