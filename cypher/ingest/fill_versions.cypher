// Everything that is derived from a version's extraction. Links to entities follow, in ingest/link.
UNWIND $versions AS row
MATCH (a:Article)-[:HAS_VERSION]->(v:Version {key: row.key})
SET v += row.fields, v.owed = 'repeats'
FOREACH (_ IN CASE WHEN v.current THEN [1] ELSE [] END | SET a.extractor = v.extractor, a.statements = v.statements)
WITH v, row
CALL (v, row) {
  UNWIND range(0, size(row.names) - 1) AS number
  MATCH (n:Name {key: row.names[number]})
  CREATE (v)-[:NAMES {number: number}]->(n)
}
UNWIND row.statements AS part
WITH v, part, date(part.day) AS day
WITH v, part, day, CASE WHEN day > v.opened THEN day ELSE v.opened END AS opened
CREATE (s:Statement)-[:IN]->(v)
SET s = part.fields, s.key = v.key + part.suffix, s.archive = $archive, s.article_id = v.article_id,
    s.version = v.hash, s.published = v.published, s.outlet = v.outlet, s.genre = v.genre,
    s.day = day, s.last_day = date(part.last_day), s.opened = opened,
    s.current = v.current AND part.fields.suppressed IS NULL,
    s.closed = CASE WHEN part.fields.suppressed THEN opened ELSE v.closed END
