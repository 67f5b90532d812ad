MATCH (a:Article {archive: $archive}) WHERE a.id IS NOT NULL AND a.current
WITH a ORDER BY a.archive, a.id
RETURN COLLECT {
  MATCH (a)-[:HAS_VERSION]->(v)<-[:IN]-(s) WHERE s.current
  RETURN s {.article_id, .kind, .start, .end, .source_span, speaker: s.speaker_name, .said_on, .key, .remark, .text,
            speaker_id: s.speaker, .role, .on_behalf_of, .method, .confidence, .date_basis, .about, .outlet, .genre,
            published: toString(s.published), .repeat_of}
  ORDER BY s.start, s.end
} AS statements
