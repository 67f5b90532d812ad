MATCH (e:LogEntry {archive: $archive}) WHERE e.at < $before
RETURN properties(e) AS entry ORDER BY e.at DESC LIMIT $limit
