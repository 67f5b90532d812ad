CREATE INDEX queue_item_id IF NOT EXISTS FOR (n:QueueItem) ON (n.archive, n.id)
