MERGE (d:Decision {key: $key})
SET d = $fields, d.key = $key, d.archive = $archive
