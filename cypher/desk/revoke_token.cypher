MATCH (t:Token {archive: $archive}) WHERE t.id = $id
SET t.revoked = coalesce(t.revoked, $now)
RETURN properties(t) AS token
