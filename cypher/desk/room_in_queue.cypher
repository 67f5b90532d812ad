// An item that is already open needs no room.
RETURN EXISTS { (:QueueItem {key: $key, state: 'open'}) }
  OR COUNT { (:QueueItem {archive: $archive, state: 'open', kind: $kind}) } < $limit AS room
