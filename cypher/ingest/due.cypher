MATCH (a:Article {archive: $archive}) WHERE a.embargo <= $now
RETURN a.held AS held, a.updated AS updated LIMIT $limit
