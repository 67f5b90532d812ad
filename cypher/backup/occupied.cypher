// What an unfinished restore has left does not count. Without articles there are none of the labels that the scan skips.
RETURN NOT EXISTS { (a:Archive {archive: $archive}) WHERE a.restoring IS NOT NULL }
   AND (EXISTS { (:Article {archive: $archive}) }
        OR EXISTS { (n:!(Archive|Article|Version|Statement|Entity|Name)) WHERE n.archive = $archive }) AS occupied
