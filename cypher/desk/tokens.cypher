MATCH (t:Token {archive: $archive})
RETURN properties(t) AS token ORDER BY t.created, t.id
