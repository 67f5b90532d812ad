MATCH (r:Receipt {key: $key}) WHERE r.archive = $archive
RETURN properties(r) AS receipt, COLLECT {
  UNWIND coalesce(r.items, []) AS id
  MATCH (i:QueueItem {archive: $archive, id: id}) WHERE i.signed_receipt_id IS NOT NULL
  RETURN i.signed_receipt_id ORDER BY i.decided DESC, i.id
}[0] AS signed_receipt_id
