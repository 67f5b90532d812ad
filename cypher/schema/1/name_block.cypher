CREATE INDEX name_block IF NOT EXISTS FOR (n:Name) ON (n.archive, n.block)
