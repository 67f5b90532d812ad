// Also keeps the tally that sources/coverage reads. If an article leaves its first or last day, it must be counted anew.
UNWIND $articles AS row
MERGE (a:Article {key: row.key})
WITH a, row, CASE WHEN a.current THEN a.published END AS before
SET a += row.fields, a.archive = $archive
WITH before, CASE WHEN a.current THEN a.published END AS after
WITH count(after) - count(before) AS gain, min(after) AS first, max(after) AS last,
     collect(CASE WHEN after IS NULL OR after <> before THEN before END) AS left
MATCH (l:GraphLock {archive: $archive})
SET l.articles = CASE WHEN l.first IN left OR l.last IN left THEN null ELSE l.articles + gain END
SET l.first = CASE WHEN l.first <= first THEN l.first ELSE coalesce(first, l.first) END,
    l.last = CASE WHEN l.last >= last THEN l.last ELSE coalesce(last, l.last) END
RETURN l.articles IS NOT NULL AS tallied
