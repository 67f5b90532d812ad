// New values replace a speaker's old ones, an empty one removes it, and other speakers keep theirs.
MERGE (a:Attribute {key: $key})
SET a.archive = $archive, a.name = $name
WITH a, [at IN range(0, size(coalesce(a.entities, [])) - 1) WHERE $given[a.entities[at]] IS NULL] AS kept,
     [entity IN keys($given) WHERE $given[entity] <> ''] AS added
WITH a, [at IN kept | a.entities[at]] + added AS entities,
     [at IN kept | a.values[at]] + [entity IN added | $given[entity]] AS values
SET a.entities = entities, a.values = values
WITH a WHERE a.entities = []
DELETE a
