CREATE INDEX article_archive IF NOT EXISTS FOR (n:Article) ON (n.archive)
