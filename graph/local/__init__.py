"""The Neo4j Community server that saidwhen runs for itself when there is no NEO4J_URI."""
