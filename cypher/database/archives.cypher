MATCH (a:Archive)
RETURN a.archive AS archive ORDER BY archive
