MATCH (r:Receipt {archive: $archive}) WHERE r.asked_at < $before
RETURN r.id AS id ORDER BY r.asked_at LIMIT $limit
