MATCH (a:Article {archive: $archive, current: true})
WHERE any(prefix IN $prefixes WHERE a.id STARTS WITH prefix)
RETURN a.id AS id
