UNWIND $versions AS key
MATCH (v:Version {key: key}) WHERE v.archive = $archive
SET v.current = true, v.closed = null
