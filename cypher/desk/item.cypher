MATCH (i:QueueItem {archive: $archive, id: $id})
RETURN properties(i) AS item
