CREATE INDEX stance_confirmed IF NOT EXISTS FOR (n:Stance) ON (n.archive, n.confirmed)
