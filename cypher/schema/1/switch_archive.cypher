CREATE INDEX switch_archive IF NOT EXISTS FOR (n:Switch) ON (n.archive)
