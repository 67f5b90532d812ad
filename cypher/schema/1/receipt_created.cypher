CREATE INDEX receipt_created IF NOT EXISTS FOR (n:Receipt) ON (n.archive, n.created)
