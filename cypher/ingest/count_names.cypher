UNWIND $names AS row
MATCH (n) WHERE elementId(n) = row[0] AND n.archive = $archive
WITH n, row[1] AS articles, date(row[2]) AS first, date(row[3]) AS last
SET n.owed = true, n.articles = n.articles + articles,
    n.first = CASE WHEN n.first <= first THEN n.first ELSE coalesce(first, n.first) END,
    n.last = CASE WHEN n.last >= last THEN n.last ELSE coalesce(last, n.last) END
