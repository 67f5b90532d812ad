UNWIND $keys AS key
MATCH (n:Name {key: key}) WHERE n.archive = $archive
OPTIONAL MATCH (n)-[:MEANS]->(e)
RETURN collect([key, elementId(n), elementId(e), e.id, e.name]) AS names
