CREATE INDEX stance_proposition IF NOT EXISTS FOR (n:Stance) ON (n.archive, n.proposition)
