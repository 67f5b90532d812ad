UNWIND $keys AS key
MATCH (a:Article {key: key})-[:HAS_VERSION]->(v) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive
RETURN v.key AS key, v.hash AS digest, coalesce(v.hidden, false) AS hidden,
       v.opened AS opened, v.closed AS closed, v.extractor AS extractor, v.extraction AS extraction,
       v {id: v.article_id, source: v.outlet, .body, .published, .title, .url, .author, .genre, .speaker} AS article
ORDER BY v.article_id, v.number
