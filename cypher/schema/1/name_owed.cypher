CREATE INDEX name_owed IF NOT EXISTS FOR (n:Name) ON (n.archive, n.owed)
