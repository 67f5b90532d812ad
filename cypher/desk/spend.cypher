MATCH (s:Spend {key: $key}) WHERE s.archive = $archive
RETURN s.tokens AS tokens
