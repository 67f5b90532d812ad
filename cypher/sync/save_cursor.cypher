MERGE (c:SyncCursor {key: $key})
SET c.archive = $archive, c.source = $source, c.state = $state, c.saved = $saved
