CREATE INDEX attribute_archive IF NOT EXISTS FOR (n:Attribute) ON (n.archive)
