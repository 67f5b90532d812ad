MATCH (e:Entity {archive: $archive}) WHERE e.articles > 0 AND e.statements >= $least
RETURN collect([e.id, e.name, e.kind, e.statements, e.articles]) AS entities
