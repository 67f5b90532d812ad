CREATE FULLTEXT INDEX article_text IF NOT EXISTS FOR (n:Version) ON EACH [n.scope, n.ymd, n.terms]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
