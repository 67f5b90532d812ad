OPTIONAL MATCH (a:Archive {archive: $archive})
RETURN coalesce(a.epoch, 0) AS epoch, a.restoring IS NOT NULL AS restoring
