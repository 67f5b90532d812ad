CREATE INDEX token_archive IF NOT EXISTS FOR (n:Token) ON (n.archive)
