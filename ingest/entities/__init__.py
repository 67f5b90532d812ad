"""Who is who across an archive: from the names that articles use to entities, under editors' decisions."""
