// The key and subject are hashes of the question. Only a signed answer still needs them.
MATCH (i:QueueItem {archive: $archive})
WHERE i.state IS NOT NULL AND i.opened < $before AND (i.question IS NOT NULL OR size(i.notes) > 0)
SET i.question = null, i.notes = []
WITH i WHERE i.signed_receipt_id IS NULL
SET i.key = randomUUID(), i.subject = i.receipt_id
