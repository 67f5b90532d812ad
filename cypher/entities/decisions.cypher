MATCH (d:Decision {archive: $archive})
RETURN d AS decision ORDER BY d.id
