MATCH (l:GraphLock {archive: $archive})
SET l.articles = $articles, l.first = $first, l.last = $last
