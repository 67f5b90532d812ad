// Those that start at these nodes, in one record, since the driver takes long over each.
UNWIND $numbers AS number
MATCH (a) WHERE id(a) = number AND a.archive = $archive
MATCH (a)-[r]->(b) WHERE b.archive = $archive
RETURN collect([number, id(b), type(r), properties(r)]) AS relationships
