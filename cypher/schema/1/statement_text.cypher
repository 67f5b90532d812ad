CREATE FULLTEXT INDEX statement_text IF NOT EXISTS FOR (n:Statement) ON EACH [n.scope, n.ymd, n.terms, n.context, n.prints]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
