CREATE INDEX log_entry_time IF NOT EXISTS FOR (n:LogEntry) ON (n.archive, n.at)
