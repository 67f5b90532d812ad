MATCH (e:Entity {archive: $archive})
RETURN collect([e.name, e.id, e.key, e.kind, e.articles]) AS entities
