MATCH (i:QueueItem {archive: $archive, state: $state})
RETURN properties(i) AS item
ORDER BY i.times DESC, i.opened, i.id SKIP $offset LIMIT $limit
