CREATE (t:Token) SET t = $token, t.archive = $archive
