CREATE INDEX article_embargo IF NOT EXISTS FOR (n:Article) ON (n.archive, n.embargo)
