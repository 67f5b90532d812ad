MATCH (c:SyncCursor {key: $key, archive: $archive})
RETURN c.state AS state
