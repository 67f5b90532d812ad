MATCH (e:Entity {archive: $archive})
RETURN collect([e.name, e.id, e.kind, e.articles]) AS entities
