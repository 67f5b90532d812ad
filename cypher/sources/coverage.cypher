MATCH (a:Article {archive: $archive}) WHERE a.current
RETURN count(a) AS articles, min(a.published) AS first, max(a.published) AS last
