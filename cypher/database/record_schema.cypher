// An older release that finishes late must not lower the version.
MERGE (s:SchemaState {product: 'saidwhen'})
SET s.checked = datetime()
WITH s WHERE coalesce(s.version, 0) <= $version
SET s.version = $version, s.digest = $digest
