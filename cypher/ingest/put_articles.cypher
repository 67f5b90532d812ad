UNWIND $articles AS row
MERGE (a:Article {key: row.key})
SET a += row.fields, a.archive = $archive
