// An open item keeps the draft that an editor may be reading. A decided one opens again with the new draft.
MERGE (i:QueueItem {key: $item.key})
ON CREATE SET i.archive = $archive, i.id = $item.id, i.times = 0, i.rejected = [], i.notes = []
SET i.times = i.times + 1
WITH i, coalesce(i.state, '') <> 'open' AS joined
FOREACH (_ IN CASE WHEN joined OR $replace THEN [1] ELSE [] END |
  SET i.kind = $item.kind, i.state = 'open', i.reason = $item.reason, i.subject = $item.subject,
      i.question = $item.question, i.receipt_id = $item.receipt_id, i.opened = $item.opened, i.editor = null)
SET i.notes = (i.notes + [note IN $item.notes WHERE NOT note IN i.notes])[..$most_notes]
WITH i, joined
CALL (i) {
  MATCH (r:Receipt {key: $receipt_key}) WHERE NOT i.id IN coalesce(r.items, [])
  SET r.items = coalesce(r.items, []) + i.id
}
RETURN properties(i) AS item, joined
