MATCH (i:QueueItem {key: $key}) WHERE i.archive = $archive AND i.state = 'open'
SET i.times = i.times + 1
