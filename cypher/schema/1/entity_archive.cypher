CREATE INDEX entity_archive IF NOT EXISTS FOR (n:Entity) ON (n.archive)
