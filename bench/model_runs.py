"""What the benchmarks of the models share: their options, their samples, and scores kept between runs."""

import argparse
import dbm
import gzip
import hashlib
import json
import random
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from scipy.stats import binomtest

from saidwhen.core.settings import Settings
from saidwhen.language.entailment import Entailment, entailment
from saidwhen.narrative.auditors import auditor_for
from saidwhen.narrative.local_auditor import LocalAuditor


def options(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="JSON Lines, which may be gzipped")
    parser.add_argument("--use", choices=["local", "claude"], default="local", help="claude sends the data out")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scores", type=Path, help="keep the local model's raw scores here, for later runs")
    return parser


def read(path):
    with (gzip.open if str(path).endswith(".gz") else open)(path, "rt", encoding="utf-8-sig") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def sample(rows, size, seed):
    """A larger sample with the same seed holds the smaller one."""
    return random.Random(seed).sample(rows, len(rows))[:size]


def auditor(arguments):
    """As [auditor] in saidwhen.toml sets it up, but for `use`."""
    settings = Settings.load()
    table = settings.tables.get("auditor", {}) | {"use": arguments.use}
    chosen = auditor_for(replace(settings, tables={"auditor": table}), "default")
    if isinstance(chosen, LocalAuditor) and arguments.scores:
        return replace(chosen, infer=partial(remembered, arguments.scores))
    return chosen


def remembered(path, model, pairs):
    keys = [hashlib.sha256(json.dumps([model.revision, *pair]).encode()).hexdigest() for pair in pairs]
    with dbm.open(str(path), "c") as kept:
        new = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in kept}
        for key, score in zip(new, entailment(model, list(new.values())), strict=True):
            kept[key] = json.dumps(score)
        return [Entailment(*score) if (score := json.loads(kept[key])) else None for key in keys]


def value_of(reply):
    """A failed call must not be scored as an opinion."""
    if reply.failure:
        sys.exit(f"The call to {reply.model} failed: {reply.failure}. See docs/models.md.")
    return reply.value


def share(outcomes):
    """With its 95% Wilson interval."""
    if not outcomes:
        return None
    interval = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    return {
        "count": sum(outcomes),
        "of": len(outcomes),
        "share": round(sum(outcomes) / len(outcomes), 3),
        "interval": [round(interval.low, 3), round(interval.high, 3)],
    }
