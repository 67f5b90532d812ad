CREATE FULLTEXT INDEX entity_names IF NOT EXISTS FOR (n:Entity) ON EACH [n.scope, n.name_terms, n.role_terms, n.other_keys]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
