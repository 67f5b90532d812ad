// Closes the archive to readers, and to any restore that began earlier.
MERGE (a:Archive {archive: $archive})
SET a.restoring = $attempt, a.epoch = coalesce(a.epoch, 0) + 1
RETURN id(a) AS id
