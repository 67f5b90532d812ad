// Until the transaction ends, no other can change the graph. The desk's switches and decisions go ahead.
MERGE (l:GraphLock {archive: $archive})
SET l.held = true
REMOVE l.held
