UNWIND $versions AS key
MATCH (v:Version {key: key})<-[:IN]-(s) WHERE v.archive = $archive AND s.prints IS NOT NULL
RETURN collect(s.key) AS keys, collect(s.prints) AS prints
