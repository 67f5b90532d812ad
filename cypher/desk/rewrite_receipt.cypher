// Takes the lock before it compares, so that two erasures at once cannot undo each other.
MATCH (r:Receipt {key: $key}) WHERE r.archive = $archive
SET r.rewritten = $now
WITH r WHERE r.document = $was
SET r += $changes
RETURN r.id AS id
