CREATE CONSTRAINT signing_key_archive IF NOT EXISTS FOR (n:SigningKey) REQUIRE n.archive IS UNIQUE
