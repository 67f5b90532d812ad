UNWIND $keys AS key
MATCH (e:Entity {key: key}) USING INDEX SEEK e:Entity(key)
WHERE e.archive = $archive AND NOT EXISTS { (e)<-[:MEANS]-() }
DETACH DELETE e
RETURN collect(key) AS touched
