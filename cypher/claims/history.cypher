// What editors and corrections have done to these articles.
UNWIND $keys AS key
MATCH (a:Article {key: key}) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive
MATCH (a)-[:HAS_VERSION]->(v {number: a.versions})
RETURN a.id AS article_id,
       EXISTS { (a)-[:HAS_VERSION]->(old) WHERE old.hash <> v.hash AND old.hidden IS NULL } AS corrected,
       COLLECT { MATCH (v)<-[:IN]-(s) WHERE s.suppressed RETURN [s.start, s.end] } AS suppressed
