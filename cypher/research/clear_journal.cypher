MATCH (:GraphLock {archive: $archive})-[:JOURNAL]->(c)
DETACH DELETE c
