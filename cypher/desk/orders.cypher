// All that editors have ordered. A worker reads it once for each epoch.
RETURN
  COLLECT { MATCH (s:Switch {archive: $archive}) RETURN properties(s) ORDER BY s.at, s.key } AS switches,
  COLLECT { MATCH (t:Token {archive: $archive}) WHERE t.revoked IS NULL RETURN properties(t) } AS tokens,
  COLLECT {
    MATCH (i:QueueItem {archive: $archive}) WHERE i.decided IS NOT NULL
    RETURN i {.subject, .signed_receipt_id, .rejected} ORDER BY i.decided, i.key
  } AS rulings
