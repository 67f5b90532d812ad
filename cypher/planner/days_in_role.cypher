// The days on which articles quoted this speaker under one of these roles, and those under one of the former ones.
// It reads all of the speaker's statements, so one pass serves both. Dates as text are quicker for the driver.
MATCH (s:Statement {archive: $archive, speaker: $speaker})
WHERE s.day >= $first AND s.day <= $last AND s.role IN $roles + $former AND s.current AND s.day = s.last_day
WITH DISTINCT s.ymd AS day, s.article_id AS article, s.role IN $roles AS in_office
RETURN collect(CASE WHEN in_office THEN day END) AS in_office, collect(CASE WHEN NOT in_office THEN day END) AS former
