MERGE (s:Spend {key: $key})
ON CREATE SET s.archive = $archive, s.day = $day, s.tokens = 0
SET s.tokens = s.tokens + $tokens
