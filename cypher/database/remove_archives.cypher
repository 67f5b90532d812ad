// Scans all nodes, so that no label can be forgotten.
MATCH (n) WHERE n.archive IN $archives
CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 2000 ROWS
