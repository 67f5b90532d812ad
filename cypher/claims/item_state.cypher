MATCH (i:QueueItem {key: $key}) WHERE i.archive = $archive
RETURN i.state AS state
