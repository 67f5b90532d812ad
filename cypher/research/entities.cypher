MATCH (e:Entity {archive: $archive})
RETURN [e.name, e.id, e.key, e.kind, e.articles] AS cells
