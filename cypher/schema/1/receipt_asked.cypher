CREATE INDEX receipt_asked IF NOT EXISTS FOR (n:Receipt) ON (n.archive, n.asked_at)
