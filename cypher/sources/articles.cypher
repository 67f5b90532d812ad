// The latest version of each article, whether or not it still stands. Text under embargo is in no version.
UNWIND $keys AS key
MATCH (a:Article {key: key}) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive AND a.embargo IS NULL
MATCH (a)-[:HAS_VERSION]->(v {number: a.versions}) WHERE v.hidden IS NULL
CALL (v) {
  MATCH (v)<-[:IN]-(s) WHERE s.suppressed IS NULL
  WITH s ORDER BY s.start, s.end
  RETURN collect(s {.kind, .start, .end, .remark, .sentence, .fragment, .source_span, speaker: s.speaker_name, .role,
                    .on_behalf_of, .method, .confidence, .said_on, .date_basis,
                    about: [(s)-[:ABOUT]->(e) | e.name]}) AS statements
}
RETURN v {.article_id, version: v.hash, .published, text: v.body, .noise, .title, .outlet, .url, .genre,
          standing: CASE WHEN v.current THEN 'current' ELSE 'retracted' END} AS source, statements,
       COLLECT {
         MATCH (v)-[:MENTIONS]->(e) WHERE e.kind = 'person' OR EXISTS { (v)<-[:IN]-(s) WHERE s.speaker = e.id }
         RETURN e {.id, .name, .aliases, .gender} ORDER BY e.id
       } AS speakers
