// Follows archive/raise_epoch. Caches of the graph's content key on this mark, which the desk's own changes leave alone.
// The journal leads from each mark to the next. It keeps some 100,000 keys: past that, reading everything is as quick.
MATCH (a:Archive {archive: $archive}), (l:GraphLock {archive: $archive})
WITH a, l, coalesce(a.content, '') AS before, randomUUID() AS after
SET a.content = after, l.position = coalesce(l.position, 0) + size($touched) + 50
CREATE (l)-[:JOURNAL]->(:Change {archive: $archive, position: l.position, before: before, after: after, touched: $touched})
WITH l
MATCH (l)-[:JOURNAL]->(old) WHERE old.position < l.position - 100000
DETACH DELETE old
