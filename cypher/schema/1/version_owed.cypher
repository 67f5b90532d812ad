CREATE INDEX version_owed IF NOT EXISTS FOR (n:Version) ON (n.archive, n.owed)
