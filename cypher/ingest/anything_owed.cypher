RETURN EXISTS { MATCH (n:Name {archive: $archive, owed: true}) USING INDEX SEEK n:Name(archive, owed) } AS names,
       EXISTS { MATCH (v:Version {archive: $archive, owed: 'links'}) USING INDEX SEEK v:Version(archive, owed) } AS links,
       EXISTS { MATCH (v:Version {archive: $archive, owed: 'repeats'}) USING INDEX SEEK v:Version(archive, owed) } AS repeats
