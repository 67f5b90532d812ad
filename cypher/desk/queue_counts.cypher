MATCH (i:QueueItem {archive: $archive, state: 'open'})
RETURN i.kind AS kind, count(*) AS items ORDER BY kind
