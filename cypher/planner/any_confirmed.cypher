MATCH (l:Stance {archive: $archive, confirmed: true})
RETURN l.key AS key LIMIT 1
