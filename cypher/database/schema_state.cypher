OPTIONAL MATCH (s:SchemaState {product: 'saidwhen'})
RETURN coalesce(s.version, 0) AS version, s.digest AS digest
