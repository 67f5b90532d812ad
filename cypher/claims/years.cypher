MATCH (a:Article {archive: $archive}) WHERE a.current
RETURN a.published.year AS year, count(a) AS articles
ORDER BY year
