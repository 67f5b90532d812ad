// With no day, a version is hidden: it closes as it opens, so that no as-of question finds it.
UNWIND $closings AS row
MATCH (v:Version {key: row.key}) WHERE v.archive = $archive
SET v.current = false, v.closed = CASE WHEN row.day > v.opened THEN row.day ELSE v.opened END,
    v.hidden = CASE WHEN row.day IS NULL THEN true END
WITH v
MATCH (v)<-[:IN]-(s) WHERE s.current
SET s.current = false, s.closed = v.closed
