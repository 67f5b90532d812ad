// The log holds only a remark's key, so that an erasure leaves nothing of the remark here.
MATCH (e:LogEntry {archive: $archive}) WHERE e.at < $before
WITH e ORDER BY e.at DESC LIMIT $limit
OPTIONAL MATCH (s:Statement {key: CASE WHEN e.action = 'confirm_label' THEN split(e.target, ' ')[0] END})
WHERE s.archive = $archive
RETURN properties(e) AS entry, s {.speaker_name, .said_on, .article_id} AS remark ORDER BY e.at DESC
