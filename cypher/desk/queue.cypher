MATCH (i:QueueItem {archive: $archive, state: $state}) WHERE i.kind IN $kinds
RETURN properties(i) AS item
ORDER BY CASE i.state WHEN 'open' THEN '' ELSE i.decided END DESC, i.times DESC, i.opened, i.id
SKIP $offset LIMIT $limit
