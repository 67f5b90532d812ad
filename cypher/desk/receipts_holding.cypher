// Every receipt that holds text of the article, cited or not.
MATCH (r:Receipt {archive: $archive}) WHERE r.created IS NOT NULL AND $article_id IN r.articles
RETURN r.id AS id ORDER BY r.created, id
