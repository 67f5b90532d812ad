// An item that is already open needs no room.
OPTIONAL MATCH (i:QueueItem {key: $key}) WHERE i.state = 'open'
RETURN i.receipt_id AS receipt_id,
  i IS NOT NULL OR COUNT { (:QueueItem {archive: $archive, state: 'open', kind: $kind}) } < $limit AS room
