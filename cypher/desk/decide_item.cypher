// Takes the lock before it compares, so that of two editors at once only one decides.
MATCH (i:QueueItem {archive: $archive, id: $id})
SET i.times = i.times
WITH i WHERE i.state = $was AND i.receipt_id = $receipt_id
SET i.state = $state, i.editor = $editor, i.decided = $now, i.signed_receipt_id = $signed_receipt_id,
    i.rejected = [digest IN i.rejected WHERE NOT digest IN $rejected + $lifted] + $rejected
RETURN properties(i) AS item
