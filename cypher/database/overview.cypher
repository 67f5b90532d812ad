MATCH (a:Archive)
RETURN a.archive AS name, a.restoring IS NOT NULL AS restoring,
       COUNT { (:QueueItem {archive: a.archive, state: 'open'}) } AS waiting
ORDER BY name
