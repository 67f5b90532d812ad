RETURN EXISTS { MATCH (n:Name {archive: $archive, owed: true}) } AS names,
       EXISTS { MATCH (v:Version {archive: $archive, owed: 'links'}) } AS links,
       EXISTS { MATCH (v:Version {archive: $archive, owed: 'repeats'}) } AS repeats
