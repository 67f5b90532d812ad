MATCH (l:Stance {archive: $archive}) WHERE l.proposition IS NOT NULL AND l.article_id = $article_id
DELETE l
