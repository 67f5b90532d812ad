MATCH (r:Receipt {key: $key}) WHERE r.archive = $archive
RETURN properties(r) AS receipt
