UNWIND $keys AS key
MATCH (s:Statement {key: key}) WHERE s.archive = $archive
RETURN collect([s.key, s.end, s.fragment, s.date_basis, s.text]) AS found
