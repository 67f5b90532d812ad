// Follows archive/raise_epoch. Caches of the graph's content key on this mark, which the desk's own changes leave alone.
MATCH (a:Archive {archive: $archive})
SET a.content = randomUUID()
