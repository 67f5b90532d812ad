MATCH (a:Attribute {archive: $archive})
RETURN a.name AS name, a.entities AS entities, a.values AS values
