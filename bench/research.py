"""Check random intents against pandas, and time research on an archive that is already loaded.

    python bench/research.py ARCHIVE [--intents 200] [--rounds 100] [--seed 0]

The pandas side reads only `saidwhen export` and, for topics, the text of passages. It shares no code with the queries
but the stemmer. Results are never cached, and topics are drawn afresh, so few searches are repeats.
"""

import argparse
import gc
import json
import os
import random
import subprocess
import sys
import time
from calendar import monthrange
from datetime import date
from itertools import product
from operator import itemgetter
from pathlib import Path

import numpy as np
import pandas as pd

from saidwhen.api import Archive
from saidwhen.core.terms import STOP_WORDS, stems, words
from saidwhen.graph import sources

EXPORTED = "key article_id remark repeat_of said_on published speaker_id role outlet kind about text".split()  # noqa: SIM905
UNITS = {"statements": "statement", "remarks": "lead", "articles": "article_id", "entities": "speaker"}
GROUPS = ["year", "quarter", "month", "speaker", "about", "role", "outlet", "kind"]
HUBS = 10
COUNT_MS, EXPLORING_MS = 10, 200
MOST_READ = 2_000


class Oracle:
    """The documented rules, written again over the export."""

    def __init__(self, store):
        self.store = store
        lines = pd.DataFrame(map(itemgetter(*EXPORTED), sources.export(store)), columns=EXPORTED)
        self.keys, self.texts, self.about = lines.key, lines.text, lines.about.explode().dropna().astype("category")
        said = lines.said_on.astype("category")

        def dated(read):
            return said.map({each: read(each) for each in said.cat.categories})

        # Numbers and categories, since pandas compares strings one by one.
        self.lines = pd.DataFrame(
            {
                "statement": lines.index,
                "lead": lines.index.to_series().groupby([lines.article_id, lines.remark]).transform("first"),
                "repeat": lines.repeat_of.notna(),
                "earliest": dated(first_day).astype(float),
                "latest": dated(last_day).astype(float),
                "year": dated(lambda when: int(when[:4])).astype("Int64"),
                "quarter": dated(lambda when: f"{when[:4]}-Q{(int(when[5:7]) + 2) // 3}" if when[4:] else None),
                "month": dated(lambda when: when[:7] if when[4:] else None),
                "speaker": lines.speaker_id,
                **lines[["article_id", "role", "outlet", "kind"]],
            }
        ).astype(dict.fromkeys(["quarter", "month", "speaker", "article_id", "role", "outlet", "kind"], "category"))
        self.spoken = self.lines.groupby("speaker", observed=True).indices
        self.speakers = self.lines.speaker.value_counts().index.tolist()
        self.subjects = self.about.value_counts().index.tolist()
        self.outlets = self.lines.outlet.value_counts().index.tolist()
        self.years = sorted({int(day[:4]) for day in lines.published.unique()})
        self._passages = {}

    def counts(self, intent):
        lines, by = self.lines, intent.get("by", [])
        kept = ~lines["repeat"] | intent.get("reprints", False)
        for field in {"speaker", "outlet"} & intent.keys():
            kept &= lines[field].isin(intent[field])
        kept &= lines.kind == intent["kind"] if "kind" in intent else True
        kept &= lines.earliest >= first_day(intent["from"]) if "from" in intent else True
        kept &= lines.latest <= last_day(intent["to"]) if "to" in intent else True
        lines = lines[kept]
        if "topic" in intent:
            lines = lines[lines.lead.isin(self._on_topic(lines.lead[lines.earliest.notna()].unique(), intent["topic"]))]
        if "about" in intent or "about" in by:
            about = self.about[self.about.isin(intent["about"])] if "about" in intent else self.about
            lines = lines.join(about, how="inner")
        unit = UNITS[intent["of"]]
        if not by:
            return {(): lines[unit].nunique()}
        things = lines[list({*by, unit})].dropna(subset=unit).drop_duplicates()
        found = things.groupby(by, dropna=False, observed=True, as_index=False).size()
        groups = found[by].astype(object).where(found[by].notna(), None).itertuples(index=False, name=None)
        return dict(zip(groups, found["size"].tolist(), strict=True))

    def topic_of(self, speaker, chance, count=1):
        """Words from a remark of this speaker, and the month of that remark if it is known."""
        line = chance.choice(self.spoken[speaker])
        usable = [word for word in words(self.texts[line]) if len(word) > 4 and word not in STOP_WORDS] or ["people"]
        month = self.lines.month[line]
        return " ".join(chance.sample(usable, min(count, len(usable)))), None if pd.isna(month) else month

    def _on_topic(self, leads, topic):
        unread, wanted = [lead for lead in leads if lead not in self._passages], set(stems(topic))
        for at in range(0, len(unread), 1000):
            batch = unread[at : at + 1000]
            for lead, source in zip(batch, sources.remark_sources(self.store, self.keys[batch].tolist()), strict=True):
                text = list(source.text)
                for start, end in source.noise:
                    place = slice(max(start - source.offset, 0), end - source.offset)
                    text[place] = " " * len(text[place])
                self._passages[lead] = tuple(stems("".join(text)))
        return [lead for lead in leads if wanted.issubset(self._passages[lead])]


def first_day(when):
    return date.fromisoformat(f"{when}-01-01"[:10]).toordinal()


def last_day(when):
    if len(when) == 7:
        when += f"-{monthrange(int(when[:4]), int(when[5:]))[1]}"
    return first_day(f"{when}-12-31")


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
        [speaker] = intent["speaker"] = prominent(oracle.speakers[:300])
        intent["topic"], month = oracle.topic_of(speaker, chance, chance.choice([1, 1, 2]))
        if len(oracle.spoken[speaker]) > MOST_READ:  # The pandas side reads every passage that the other filters leave.
            intent["from"] = intent["to"] = month or when()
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
    """Milliseconds: p50 and p95 on the clock, and p95 of this process's CPU time. The first call is a warm-up."""
    taken = []
    for call in calls:
        start = time.perf_counter(), time.process_time()
        call()
        taken.append((time.perf_counter() - start[0], time.process_time() - start[1]))
    clock, cpu = (np.percentile(taken[1:], [50, 95], axis=0) * 1000).T
    return *clock, cpu[1]


def timings(archive, oracle, chance, rounds, intents):
    """A name, the limit on its p95 if it has one, and the calls."""
    research, hubs = archive.research, oracle.speakers[:HUBS]
    people = {"most quoted": hubs, "others": oracle.speakers[: len(oracle.speakers) // 2]}

    def period():
        return dict(zip(("first", "last"), sorted(map(str, chance.choices(oracle.years, k=2))), strict=True))

    def calls(make, pool):
        return [make(chance.choice(pool), chance.choice([{}, period()])) for _ in range(rounds + 1)]

    def count(who, when, **more):
        intent = {"op": "count", "speaker": who, "by": "year", "from": when.get("first"), "to": when.get("last")} | more
        return lambda: research.query(intent)

    def bound(method, *arguments, **keywords):
        return lambda: method(*arguments, **keywords)

    def positions(who, when):
        return bound(research.positions, who, oracle.topic_of(who, chance)[0], limit=100, **when)

    kinds = {
        ("count by year", COUNT_MS): count,
        ("positions, 100 rows", EXPLORING_MS): positions,
        ("neighbours", EXPLORING_MS): lambda who, when: bound(research.neighbours, who, **when),
        ("path", EXPLORING_MS): lambda who, when: bound(research.path, who, chance.choice(people["others"]), **when),
        ("count on a new topic", None): lambda who, when: count(who, when, topic=oracle.topic_of(who, chance)[0]),
    }
    for ((kind, limit), make), (whom, pool) in product(kinds.items(), people.items()):
        yield f"{kind}; {whom}", limit, calls(make, pool)
    yield "count by year; everyone", COUNT_MS, calls(lambda _, when: count(None, when), hubs)
    yield "remarks by year; everyone", COUNT_MS, calls(lambda _, when: count(None, when, of="remarks"), hubs)
    yield "rank of all speakers", COUNT_MS, calls(lambda _, when: count(None, when, op="rank", by="speaker"), hubs)
    if intents:
        yield "the random counts, run again", COUNT_MS, [bound(research.query, each) for each in intents]
    few = rounds // 5 + 2
    yield "profile; most quoted", None, calls(lambda who, when: bound(research.profile, who, **when), hubs)[:few]
    yield "network of 50", None, calls(lambda _, when: bound(research.network, **when), hubs)[:few]
    intent = json.dumps({"op": "count", "speaker": hubs[0], "by": "year"})
    command = [Path(sys.executable).with_name("saidwhen"), "query", "-", "--json", "--archive", archive.name]
    run = bound(subprocess.run, command, input=intent, text=True, capture_output=True, check=True)
    yield "saidwhen query, a new process", None, [run] * 4


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive")
    parser.add_argument("--intents", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=100, help="0 skips the timings")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    with Archive(arguments.archive) as archive:
        gc.disable()  # The collector would scan the export's rows again and again, and later during the timings.
        oracle = Oracle(archive.store)
        gc.freeze()
        gc.enable()
        intents = [random_intent(oracle, chance) for _ in range(arguments.intents)]
        wrong, not_empty = disagreements(archive.research, oracle, intents)
        print(f"{len(oracle.lines):,} statements. {len(intents) - len(wrong)} of {len(intents)} random counts", end=" ")
        print(f"equal pandas; {not_empty} matched something.", *map(json.dumps, wrong), sep="\n", flush=True)
        if arguments.rounds:
            print(f"{'Milliseconds':<36}{'p50':>8}{'p95':>8}{'CPU p95':>9}{'load':>6}  limit on p95")
            for name, limit, calls in timings(archive, oracle, chance, arguments.rounds, intents):
                p50, p95, cpu = timed(calls)
                verdict = f"{limit}: {'met' if p95 < limit else 'MISSED'}" if limit else ""
                print(f"{name:<36}{p50:8.1f}{p95:8.1f}{cpu:9.1f}{os.getloadavg()[0]:6.1f}  {verdict}", flush=True)
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
