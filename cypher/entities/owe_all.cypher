// One marked name brings its whole block back to resolution.
MATCH (n:Name {archive: $archive}) WHERE n.block > $after
WITH n ORDER BY n.archive, n.block LIMIT $limit
WITH n.block AS block, collect(n)[0] AS first
SET first.owed = true
RETURN max(block) AS last
