"""Words for each CPU second: extraction against all of spaCy and MiniLM on every paragraph.

python bench/plain_pipeline.py ARCHIVE... [--articles 60] [--seed 1]

With `--every-core SHARE` it prints only the plain pipeline's words a second on the clock, for bench/peers.py.
The plain pipeline needs `pip install onnxruntime huggingface-hub`, and downloads its MiniLM once.
"""

import os

os.environ.update(dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"), "1"))

import argparse
import multiprocessing
import random
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import spacy
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from saidwhen.core.articles import Article
from saidwhen.core.sentences import paragraphs
from saidwhen.ingest.extractor import Extractor
from saidwhen.ingest.readers import read
from saidwhen.ingest.statements import extract
from saidwhen.language import spacy_model

MINILM = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 256
BATCH = 16


@cache
def plain_pipeline() -> Callable[[Sequence[Article]], object]:
    model = spacy.load(spacy_model.fetch())
    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM, "onnx/model_quantized.onnx"), options)

    def run(articles: Sequence[Article]) -> None:
        texts = [article.body[start:end] for article in articles for start, end in paragraphs(article.body)]
        list(model.pipe(texts))
        for text in texts:
            ids = np.array([[token for token in tokenizer.encode(text).ids[:MOST_TOKENS] if token]])  # 0 is padding
            session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids})

    return run


def words_a_second(work: Callable[[Sequence[Article]], object], articles: Sequence[Article]) -> float:
    """The first article loads the models and is not timed."""
    work(articles[:1])
    start = time.process_time()
    for at in range(1, len(articles), BATCH):
        work(articles[at : at + BATCH])
    return sum(len(article.body.split()) for article in articles[1:]) / (time.process_time() - start)


def on_every_core(articles: Sequence[Article]) -> float:
    """Words a second, once each process has loaded its models."""
    context, cores = multiprocessing.get_context("spawn"), os.cpu_count() or 1
    loaded = context.Barrier(cores + 1)
    _in_worker(articles[:1])  # downloads once, and fails here and not in a worker
    with context.Pool(cores, _load_models, (articles[:1], loaded)) as pool:
        loaded.wait()
        start = time.perf_counter()
        pool.map(_in_worker, [articles[at : at + 4] for at in range(0, len(articles), 4)], chunksize=1)
        return sum(len(article.body.split()) for article in articles) / (time.perf_counter() - start)


def _load_models(articles: Sequence[Article], loaded) -> None:
    _in_worker(articles)
    loaded.wait()


def _in_worker(articles: Sequence[Article]) -> None:
    plain_pipeline()(articles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", nargs="+", type=Path)
    parser.add_argument("--articles", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every-core", type=float, metavar="SHARE")
    arguments = parser.parse_args()
    everything = [record for record in read(arguments.archives) if isinstance(record, Article)]
    if share := arguments.every_core:
        print(on_every_core(random.Random(arguments.seed).sample(everything, round(share * len(everything)))))
        return
    articles = random.Random(arguments.seed).sample(everything, arguments.articles + 1)
    plain = words_a_second(plain_pipeline(), articles)
    print(f"plain pipeline: {plain:,.0f}")
    for name, work in (("extraction", extract), ("extraction, vectors and index terms", Extractor("bench", ()))):
        rate = words_a_second(work, articles)
        print(f"{name}: {rate:,.0f} ({rate / plain:.1f} times)")


if __name__ == "__main__":
    main()
