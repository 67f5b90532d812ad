MATCH (r:Receipt {key: $key}) WHERE r.archive = $archive
DELETE r
