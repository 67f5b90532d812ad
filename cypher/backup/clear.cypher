MATCH (n:!Archive) WHERE n.archive = $archive
CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 2000 ROWS
