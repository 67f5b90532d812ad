// Remarks that share a fingerprint, each with the report that it is now folded into.
UNWIND $searches AS search
CALL db.index.fulltext.queryNodes('statement_text', search) YIELD node AS s
WITH DISTINCT s WHERE s.archive = $archive
RETURN collect([s.key, s.prints, s.speaker, s.repeat_of]) AS remarks
