// This stamp changes with articles, statements and entities, but not with the desk's orders, as the epoch does.
OPTIONAL MATCH (a:Archive {archive: $archive})
RETURN coalesce(a.content, '') AS content
