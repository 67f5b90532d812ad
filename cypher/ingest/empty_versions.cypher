UNWIND $versions AS key
MATCH (v:Version {key: key}) WHERE v.archive = $archive
CALL (v) { MATCH (v)-[old:NAMES|MENTIONS]->() DELETE old }
CALL (v) { MATCH (v)<-[:IN]-(s) DETACH DELETE s }
