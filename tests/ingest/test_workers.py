import os
import signal
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from saidwhen.core.articles import Article, Withdrawal
from saidwhen.ingest.workers import Failure, dask_executor, spread

ARTICLES = [Article(id=str(number), body="x" * 60_000, published=date(2020, 1, 1)) for number in range(14)]


def _work():
    """Made in a function, so that it reaches the workers by value."""

    def work(mark, articles):
        for article in articles:
            if article.id == "3":
                raise ValueError("unreadable")
            if mark and (article.id == "7" or (article.id == "11" and not Path(mark).exists())):
                Path(mark).touch() if article.id == "11" else None
                os.kill(os.getpid(), signal.SIGKILL)
        return [(article.id, os.getpid()) for article in articles]

    return work


def _outcomes(results):
    return [result.reason if isinstance(result, Failure) else result and result[0] for _, result in results]


def test_a_small_job_runs_here_and_one_bad_article_fails_alone():
    results = list(spread(partial(_work(), None), [ARTICLES[2], Withdrawal(id="w", reason=""), *ARTICLES[3:5]]))
    assert _outcomes(results) == ["2", None, "ValueError: unreadable", "4"]
    assert results[0][1][1] == os.getpid()


def test_a_dead_worker_is_survived_and_an_article_that_kills_each_one_is_reported(tmp_path):
    outcomes = _outcomes(spread(partial(_work(), tmp_path / "died once"), ARTICLES, workers=2))
    assert "stopped a worker" in outcomes.pop(7)
    assert outcomes.pop(3) == "ValueError: unreadable"
    assert outcomes == [str(number) for number in range(14) if number not in (3, 7)]


def test_a_dask_cluster_gives_what_this_process_gives():
    from stories import Says, story

    from saidwhen.ingest.extractor import Extractor

    distributed = pytest.importorskip("distributed")
    articles = [story(name, "2020-01-01", Says("Ida Voss", f"The {name} is safe."))[0] for name in ("ferry", "bridge")]
    options = {"n_workers": 1, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**options) as cluster, dask_executor(cluster.scheduler_address) as executor:
        remote = list(spread(Extractor("a", ()), articles, executor=executor))
    assert remote == list(spread(Extractor("a", ()), articles))
    assert [derived.fields["statements"] for _, derived in remote] == [1, 1]
