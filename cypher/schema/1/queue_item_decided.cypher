CREATE INDEX queue_item_decided IF NOT EXISTS FOR (n:QueueItem) ON (n.archive, n.decided)
