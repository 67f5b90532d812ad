// The epoch passes every earlier one, or a running server would take its cached answers for current.
MATCH (a:Archive {archive: $archive, restoring: $attempt})
WHERE COUNT { (n:!Archive) WHERE n.archive = $archive } >= $nodes
WITH a, a.epoch + coalesce($properties.epoch, 0) + 1 AS epoch
SET a = $properties, a.archive = $archive, a.epoch = epoch
RETURN epoch
