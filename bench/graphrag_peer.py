"""neo4j-graphrag's side of bench/peers.py, which runs this in an environment of its own and reads its JSON.

    python bench/graphrag_peer.py load ARTICLES.jsonl
    python bench/graphrag_peer.py ask QUESTIONS.json

Imports and the loading of the model are not timed.
"""

import asyncio
import json
import os
import re
import sys
import time
from pathlib import Path

import neo4j
from neo4j_graphrag.components.embedder import TextChunkEmbedder
from neo4j_graphrag.components.text_splitters.fixed_size_splitter import FixedSizeSplitter
from neo4j_graphrag.embeddings import SentenceTransformerEmbeddings
from neo4j_graphrag.indexes import create_fulltext_index, create_vector_index
from neo4j_graphrag.retrievers import HybridRetriever

# Its own writer needs APOC.
STORE = """UNWIND $rows AS row CREATE (c:Chunk {article: row.article, text: row.text})
WITH c, row CALL db.create.setNodeVectorProperty(c, 'embedding', row.embedding)"""
CHUNKS_PER_WRITE = 1000
SEARCHES = 3


async def load(driver: neo4j.Driver, embedder: SentenceTransformerEmbeddings, file: Path) -> float:
    began = time.perf_counter()
    create_vector_index(driver, "vectors", "Chunk", "embedding", dimensions=384, similarity_fn="cosine")
    create_fulltext_index(driver, "words", "Chunk", ["text"])
    splitter, embedding, rows = FixedSizeSplitter(chunk_size=600, chunk_overlap=0), TextChunkEmbedder(embedder), []
    for article in map(json.loads, file.read_bytes().splitlines()):
        chunks = (await embedding.run(await splitter.run(article["body"]))).chunks
        rows += [{"article": article["id"], "text": one.text, "embedding": one.metadata["embedding"]} for one in chunks]
        if len(rows) >= CHUNKS_PER_WRITE:
            driver.execute_query(STORE, rows=rows)
            rows = []
    driver.execute_query(STORE, rows=rows)
    driver.execute_query("CALL db.awaitIndexes()")
    return time.perf_counter() - began


def ask(driver: neo4j.Driver, embedder: SentenceTransformerEmbeddings, file: Path, rounds: int) -> list[float]:
    """The seconds of each question in the last round. The others warm Neo4j."""
    retriever = HybridRetriever(driver, "vectors", "words", embedder, return_properties=["article", "text"])
    questions, seconds = json.loads(file.read_bytes()), []
    for question in questions * (rounds + 1):
        began = time.perf_counter()
        vector, words = embedder.embed_query(question), re.sub(r"\W", " ", question)
        for _ in range(SEARCHES):
            assert retriever.search(query_text=words, query_vector=vector).items
        seconds.append(time.perf_counter() - began)
    return seconds[-len(questions) :]


def main() -> None:
    work, file = sys.argv[1], Path(sys.argv[2])
    embedder = SentenceTransformerEmbeddings("sentence-transformers/all-MiniLM-L6-v2")
    embedder.embed_query("Warm.")
    auth = ("neo4j", os.environ["NEO4J_PASSWORD"])
    options = {"telemetry_disabled": True, "notifications_min_severity": "OFF"}
    with neo4j.GraphDatabase.driver(os.environ["NEO4J_URI"], auth=auth, **options) as driver:
        if work == "load":
            print(json.dumps(asyncio.run(load(driver, embedder, file))))
        else:
            print(json.dumps(ask(driver, embedder, file, int(sys.argv[3]))))


if __name__ == "__main__":
    main()
