// Locks the archive's node until the transaction ends.
MERGE (a:Archive {archive: $archive})
SET a.epoch = coalesce(a.epoch, 0) + 1
RETURN a.epoch AS epoch
