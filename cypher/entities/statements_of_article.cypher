MATCH (a:Article {key: $key}) USING INDEX SEEK a:Article(key) WHERE a.archive = $archive
RETURN COLLECT {
  MATCH (a)-[:HAS_VERSION]->({current: true})<-[:IN]-(s)
  RETURN s {.key, .start, .end, .text, speaker: s.speaker_name, speaker_id: s.speaker, .candidate, .method,
            suppressed: s.suppressed IS NOT NULL}
  ORDER BY s.start, s.end
} AS statements
