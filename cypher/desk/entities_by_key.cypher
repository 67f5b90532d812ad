MATCH (e:Entity) WHERE e.key IN $keys AND e.archive = $archive
RETURN e.id AS id, e.name AS name, e.kind AS kind, coalesce(e.aliases, []) AS aliases ORDER BY id
