UNWIND $blocks AS block
MATCH (n:Name {archive: $archive, block: block}) USING INDEX SEEK n:Name(archive, block) WHERE n.owed
SET n.owed = null
WITH n WHERE n.articles = 0 AND NOT EXISTS { (n)<-[:NAMES]-() }
WITH n, [(n)-[:MEANS]->(e) | e.key] AS entities
DETACH DELETE n
RETURN collect(entities[0]) AS entities
