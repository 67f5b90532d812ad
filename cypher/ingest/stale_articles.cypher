MATCH (a:Article {archive: $archive})-[:HAS_VERSION]->(v) WHERE v.extractor <> $extractor
RETURN a.key AS key, count(v) AS versions
