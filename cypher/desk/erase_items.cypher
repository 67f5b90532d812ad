MATCH (i:QueueItem {archive: $archive})
WHERE i.state IS NOT NULL AND (i.receipt_id IN $receipt_ids OR i.signed_receipt_id IN $receipt_ids)
WITH i, i.signed_receipt_id IS NOT NULL AS signed
SET i.state = 'erased', i.question = null, i.notes = [], i.signed_receipt_id = null
RETURN count(i) AS items, count(CASE WHEN signed THEN 1 END) AS signed
