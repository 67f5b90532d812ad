// Every match, with no limit and no score, so that a count depends on nothing else in the database.
CALL db.index.fulltext.queryNodes('statement_text', $lucene) YIELD node AS s
WHERE s.archive = $archive
RETURN collect(s.key) AS found
