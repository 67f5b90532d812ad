// Only the article's opaque key is kept, so that a later load cannot bring the text back.
MATCH (home:Archive {archive: $archive}), (a:Article {key: $key})
SET home.erased = coalesce(home.erased, []) + $key
WITH a
CALL (a) { MATCH (a)-[:HAS_VERSION]->(v) DETACH DELETE v }
CALL (a) {
  MATCH (d:Decision {archive: $archive}) WHERE a.id IN d.articles
  SET d.articles = [id IN d.articles WHERE id <> a.id]
  WITH d WHERE d.articles = []
  DELETE d
}
DETACH DELETE a
