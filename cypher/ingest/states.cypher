OPTIONAL MATCH (home:Archive {archive: $archive})
UNWIND $keys AS key
OPTIONAL MATCH (a:Article {key: key})
RETURN collect(a {.key, .current, .latest, .seen, .updated, .embargo, .retracted, .extractor, .open_version, .versions})
         AS articles,
       collect(CASE WHEN key IN home.erased THEN key END) AS erased
