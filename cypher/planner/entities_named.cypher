// Entities whose names hold some of a question's words: those that hold most of them first, then the most quoted.
CALL db.index.fulltext.queryNodes('entity_names', $lucene) YIELD node AS e
WHERE e.archive = $archive AND (e.statements > 0 OR (e.kind = 'person' AND e.articles > 0))
WITH e, split(e.name_terms, ' ') AS terms
WITH e, size([word IN $words WHERE word IN terms]) > 1 AS several
ORDER BY e.statements DESC, e.id
WITH several, collect(e)[..$limit] AS best
UNWIND best AS e
RETURN e.id AS id, e.name AS name, e.kind AS kind, e.aliases AS aliases, e.gender AS gender,
       e.statements AS statements, e.roles AS roles
ORDER BY statements DESC, id
