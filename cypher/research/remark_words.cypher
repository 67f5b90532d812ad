UNWIND $keys AS key
MATCH (s:Statement {key: key}) WHERE s.archive = $archive
RETURN collect(s.text) AS found
