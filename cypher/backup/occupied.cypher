// What an unfinished restore has left does not count.
RETURN NOT EXISTS { (a:Archive {archive: $archive}) WHERE a.restoring IS NOT NULL }
   AND EXISTS { (n:!Archive) WHERE n.archive = $archive } AS occupied
