MATCH (a:Article {archive: $archive}) USING INDEX SEEK a:Article(archive, embargo) WHERE a.embargo <= $now
RETURN a.held AS held, a.updated AS updated LIMIT $limit
