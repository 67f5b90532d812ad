CREATE INDEX decision_archive IF NOT EXISTS FOR (n:Decision) ON (n.archive)
