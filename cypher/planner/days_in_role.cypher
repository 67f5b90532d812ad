// The days on which articles quoted this speaker under one of these roles.
MATCH (s:Statement {archive: $archive, speaker: $speaker})
WHERE s.day >= $first AND s.day <= $last AND s.current AND s.role IN $roles AND s.day = s.last_day
RETURN s.day AS day, count(DISTINCT s.article_id) AS articles
