// Every version that is or once was visible. Dates go as text, which the driver reads far faster.
MATCH (a:Article {archive: $archive})-[:HAS_VERSION]->(v) WHERE a.id IS NOT NULL AND v.hidden IS NULL
RETURN [v.article_id, v.number, v.key, v.hash, v.outlet, v.genre, v.current,
        toString(v.published), toString(v.opened), toString(v.closed)] AS cells
