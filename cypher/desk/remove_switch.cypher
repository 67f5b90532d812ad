MATCH (s:Switch {key: $key}) WHERE s.archive = $archive
DELETE s
