CALL db.index.fulltext.queryNodes('entity_names', $search) YIELD node AS e
WHERE e.archive = $archive
RETURN e.id AS id, e.name AS name, e.kind AS kind, coalesce(e.aliases, []) AS aliases ORDER BY id
