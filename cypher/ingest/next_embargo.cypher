MATCH (a:Article {archive: $archive}) USING INDEX SEEK a:Article(archive, embargo) WHERE a.embargo IS NOT NULL
RETURN min(a.embargo) AS ends
