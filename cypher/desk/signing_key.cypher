// The first caller's key is kept; the constraint makes all workers agree on it.
MERGE (k:SigningKey {archive: $archive})
ON CREATE SET k.secret = $secret, k.created = $now
RETURN k.secret AS secret
