"""Check random intents against pandas, and time research on an archive that is already loaded.

    python bench/research.py ARCHIVE [--intents 200] [--rounds 100] [--columns] [--seed 0]

The pandas side reads only `saidwhen export` and, for topics, the text of passages. It shares no code with the queries
but the stemmer. Results are never cached, and topics are drawn afresh, so few searches are repeats.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from saidwhen.api import Archive
from saidwhen.core.terms import STOP_WORDS, stems, words
from saidwhen.graph import sources
from saidwhen.graph.columns import read_catalogue, read_statements

UNITS = {"statements": "key", "remarks": "remark_id", "articles": "article_id", "entities": "speaker_id"}
GROUPS = ["year", "quarter", "month", "speaker", "about", "role", "outlet", "kind"]
HUBS = 10


class Oracle:
    """The documented rules, written again over the export."""

    def __init__(self, store):
        self.store = store
        lines = pd.DataFrame(sources.export(store))
        said = lines.said_on
        self.lines = lines.assign(
            remark_id=lines.groupby(["article_id", "remark"]).key.transform("first"),
            earliest=(said + "-01-01").str[:10],
            latest=said.map({each: last_day(each) for each in said.dropna().unique()}),
            year=said.str[:4].astype("Int64"),
            month=said.str[:7].where(said.str.len() > 4),
        )
        months = self.lines.month.dropna().unique()
        self.lines["quarter"] = self.lines.month.map({m: f"{m[:4]}-Q{(int(m[5:]) + 2) // 3}" for m in months})
        self.speakers = self.lines.speaker_id.value_counts().index.tolist()
        self.subjects = self.lines.about.explode().value_counts().index.tolist()
        self.outlets = self.lines.outlet.value_counts().index.tolist()
        self.years = sorted({int(day[:4]) for day in lines.published})
        self.passages = cache(self._passages)

    def counts(self, intent):
        lines, by = self.lines, intent.get("by", [])
        if not intent.get("reprints"):
            lines = lines[lines.repeat_of.isna()]
        for field, column in (("speaker", "speaker_id"), ("outlet", "outlet")):
            lines = lines[lines[column].isin(intent[field])] if field in intent else lines
        lines = lines[lines.kind == intent["kind"]] if "kind" in intent else lines
        lines = lines[lines.earliest >= (intent["from"] + "-01-01")[:10]] if "from" in intent else lines
        lines = lines[lines.latest <= last_day(intent["to"])] if "to" in intent else lines
        if "topic" in intent:
            wanted = set(stems(intent["topic"]))
            on_topic = [key for each in intent["speaker"] for key, held in self.passages(each) if wanted <= held]
            lines = lines[lines.remark_id.isin(on_topic)]
        if "about" in intent or "about" in by:
            lines = lines.explode("about").dropna(subset="about")
            lines = lines[lines.about.isin(intent["about"])] if "about" in intent else lines
        unit = UNITS[intent["of"]]
        if not by:
            return {(): lines[unit].nunique()}
        found = lines.groupby(["speaker_id" if name == "speaker" else name for name in by], dropna=False)[
            unit
        ].nunique()
        keys = (key if isinstance(key, tuple) else (key,) for key in found.index)
        return {tuple(None if pd.isna(v) else v for v in key): n for key, n in zip(keys, found, strict=True) if n}

    def words_of(self, speaker, chance, count=1):
        """Words from a remark of this speaker, as a topic."""
        text = chance.choice(self.lines.text[self.lines.speaker_id == speaker].tolist())
        usable = [word for word in words(text) if len(word) > 4 and word not in STOP_WORDS] or ["people"]
        return " ".join(chance.sample(usable, min(count, len(usable))))

    def _passages(self, speaker):
        keys = self.lines.remark_id[(self.lines.speaker_id == speaker) & self.lines.said_on.notna()].unique().tolist()
        found = []
        for at in range(0, len(keys), 1000):
            batch = keys[at : at + 1000]
            for key, source in zip(batch, sources.remark_sources(self.store, batch), strict=True):
                text = list(source.text)
                for start, end in source.noise:
                    place = slice(max(start - source.offset, 0), end - source.offset)
                    text[place] = " " * len(text[place])
                found.append((key, set(stems("".join(text)))))
        return found


def last_day(when):
    return when if len(when) == 10 else f"{when}-12-31" if len(when) == 4 else f"{when}-{pd.Period(when).days_in_month}"


def random_intent(oracle, chance):
    def prominent(ranked, count=1):
        """The first is picked far more often than the thousandth."""
        return [ranked[int(len(ranked) ** chance.random()) - 1] for _ in range(count)]

    def when():
        year, month = chance.choice(oracle.years), chance.randint(1, 12)
        return chance.choice([f"{year}", f"{year}-{month:02}", f"{year}-{month:02}-{chance.randint(1, 28):02}"])

    first, last = sorted([when(), when()])
    by = chance.sample(GROUPS, chance.choice([0, 1, 1, 2]))
    by = by[:1] if set(by) <= {"year", "quarter", "month"} else by
    choices = {
        "speaker": (0.6, prominent(oracle.speakers, chance.choice([1, 1, 3]))),
        "about": (0.15, prominent(oracle.subjects, 2)),
        "outlet": (0.2, prominent(oracle.outlets, 2)),
        "kind": (0.4, chance.choice(["direct", "indirect"])),
        "from": (0.4, first),
        "to": (0.4, last),
        "reprints": (0.15, True),
        "by": (bool(by), by),
    }
    intent = {"op": "count", "of": chance.choice(["statements", *UNITS])}
    intent |= {field: value for field, (odds, value) in choices.items() if chance.random() < odds}
    if chance.random() < 0.2:
        intent["speaker"] = [chance.choice(oracle.speakers[:HUBS])]
        intent["topic"] = oracle.words_of(intent["speaker"][0], chance, chance.choice([1, 1, 2]))
    if intent["of"] == "articles" and not {"speaker", "about", "kind"} & intent.keys():
        intent["kind"] = "direct"  # The export lists only the articles that hold a statement.
    return intent


def disagreements(research, oracle, intents):
    """The intents on which the two sides differ, and how many of all the intents matched anything."""
    wrong, not_empty = [], 0
    for intent in intents:
        columns = [f"{name}_id" if name in ("speaker", "about") else name for name in intent.get("by", [])]
        ours = {tuple(row[name] for name in columns): row["count"] for row in research.export(intent)}
        not_empty += any(ours.values())
        wrong += [intent] * (ours != oracle.counts(intent))
    return wrong, not_empty


def timed(calls):
    """Milliseconds on the clock, and of this process's CPU time. The first call is a warm-up."""
    taken = []
    for call in calls:
        start = time.perf_counter(), time.process_time()
        call()
        taken.append((time.perf_counter() - start[0], time.process_time() - start[1]))
    clock, cpu = (np.percentile(taken[1:], [50, 95], axis=0) * 1000).T
    return f"p50 {clock[0]:.1f}, p95 {clock[1]:.1f}; CPU p50 {cpu[0]:.1f}, p95 {cpu[1]:.1f}"


def timings(archive, oracle, chance, rounds, columns):
    research, hubs = archive.research, oracle.speakers[:HUBS]
    people = {"hubs": hubs, "anyone": oracle.speakers[: len(oracle.speakers) // 2]}

    def period():
        return dict(zip(("first", "last"), sorted(map(str, chance.choices(oracle.years, k=2))), strict=True))

    def calls(make, pool):
        return [make(chance.choice(pool), chance.choice([{}, period()])) for _ in range(rounds + 1)]

    def count(who, when, **more):
        intent = {"op": "count", "speaker": who, "by": "year", "from": when.get("first"), "to": when.get("last")} | more
        return lambda: research.query(intent)

    def bound(method, *arguments, **keywords):
        return lambda: method(*arguments, **keywords)

    kinds = {
        "count by year": count,
        "count by year, new topic": lambda who, when: count(who, when, topic=oracle.words_of(who, chance)),
        "positions, 100 rows": lambda who, when: bound(
            research.positions, who, oracle.words_of(who, chance), limit=100, **when
        ),
        "neighbours": lambda who, when: bound(research.neighbours, who, **when),
        "path": lambda who, when: bound(research.path, who, chance.choice(people["anyone"]), **when),
        "profile": lambda who, when: bound(research.profile, who, **when),
    }
    found = {
        f"{kind}; {whom}": timed(calls(make, pool)) for kind, make in kinds.items() for whom, pool in people.items()
    }
    found["count by year; everyone"] = timed(calls(lambda _, when: count(None, when), hubs))
    found["rank of all speakers"] = timed(calls(lambda _, when: count(None, when, op="rank", by="speaker"), hubs))
    found["network of 50"] = timed([bound(research.network, **period()) for _ in range(rounds // 10 + 2)])
    intent = json.dumps({"op": "count", "speaker": hubs[0], "by": "year"})
    command = [Path(sys.executable).with_name("saidwhen"), "query", "-", "--json", "--archive", archive.name]
    run = bound(subprocess.run, command, input=intent, text=True, capture_output=True, check=True)
    found["saidwhen query, a new process"] = timed([run] * 6)
    if columns:
        found["columns, read afresh"] = timed(
            [int, lambda: read_statements(archive.store, read_catalogue(archive.store))]
        )
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive")
    parser.add_argument("--intents", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=100, help="0 skips the timings")
    parser.add_argument("--columns", action="store_true", help="also time reading the columns from Neo4j")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    with Archive(arguments.archive) as archive:
        oracle = Oracle(archive.store)
        intents = [random_intent(oracle, chance) for _ in range(arguments.intents)]
        wrong, not_empty = disagreements(archive.research, oracle, intents)
        fields = Counter(field for intent in intents for field in intent)
        print(
            json.dumps(
                {"statements": len(oracle.lines), "intents": len(intents), "not_empty": not_empty, "fields": fields}
            )
        )
        print(json.dumps({"equal": len(intents) - len(wrong), "different": wrong}), flush=True)
        for name, milliseconds in (
            timings(archive, oracle, chance, arguments.rounds, arguments.columns) if arguments.rounds else {}
        ).items():
            print(f"{name:<36}{milliseconds}")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
