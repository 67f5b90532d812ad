CREATE INDEX queue_item_state IF NOT EXISTS FOR (n:QueueItem) ON (n.archive, n.state)
