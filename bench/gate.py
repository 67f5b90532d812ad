"""Forged and honest drafts from real quotes, and the gate's speed.

python bench/gate.py ARTICLES.jsonl.gz [--quotes 300] [--seed 1] [--show]
"""

import argparse
import random
import re
import statistics
import sys
import time
import timeit
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from forgeries import FORGED, HONEST, Case

from saidwhen import gate
from saidwhen.core.articles import Article, Statement
from saidwhen.core.dates import spell
from saidwhen.core.evidence import Evidence, Source, Speaker
from saidwhen.core.sentences import paragraphs, sentences
from saidwhen.gate import receipts
from saidwhen.ingest.readers import read
from saidwhen.ingest.statements import extract


def sources_of(articles: Sequence[Article]) -> list[Source]:
    """Whole articles as extraction leaves them, so that no database is needed."""
    return [
        Source(
            marker="S1",
            article_id=article.id,
            version="",
            published=article.published,
            text=article.body,
            statements=found.statements,
            speakers=tuple(
                Speaker(id=each.name, name=each.name, aliases=each.aliases, gender=each.gender)
                for each in found.mentions
                if each.kind == "person" or any(statement.speaker == each.name for statement in found.statements)
            ),
            noise=found.noise,
            outlet=article.source,
            genre=article.genre,
        )
        for article, found in zip(articles, extract(articles), strict=True)
    ]


def whole_quotes(source: Source) -> Iterator[tuple[Statement, list[str]]]:
    """Quotes that an honest writer would take for whole sentences, chosen without asking the gate."""
    for statement, following in zip(source.statements, [*source.statements[1:], None], strict=False):
        words = " ".join(source.words((statement.start, statement.end)).split())
        goes_on = following and following.remark == statement.remark and source.words((following.start, following.end))
        is_whole = words[:1].isupper() and (
            words[-1] in ".!?" or (words[-1] == "," and not (goes_on or "")[:1].islower())
        )
        is_sure = statement.speaker and statement.said_on
        if statement.kind == "direct" and not statement.fragment and is_sure and is_whole and len(words.split()) >= 6:
            words = re.sub(r"\.?,$", ".", words)
            yield statement, [words[start:end] for start, end in sentences(words)]


def cases_of(sources: Sequence[Source], count: int, chance: random.Random) -> Iterator[Case]:
    """One quote from each article."""
    picked = [(source, *chance.choice(found)) for source in sources if (found := list(whole_quotes(source)))]
    for source, statement, said in picked[:count]:
        assert statement.speaker and statement.said_on  # noqa: PT018
        family = statement.speaker.split()[-1]
        others = [each for each in picked if family not in str(each[1].speaker) and said[0][:-1] not in each[0].text]
        elsewhere, rival, other = chance.choice(others)
        yield Case(
            source=source,
            remark=statement.remark,
            who=statement.speaker,
            role=statement.role,
            said_on=statement.said_on,
            sentences=said,
            other=" ".join(other),
            rival=str(rival.speaker),
            elsewhere=replace(elsewhere, marker="S2"),
        )


def measure_forged(cases: Sequence[Case]) -> int:
    tried: Counter[str] = Counter()
    leaks = 0
    for case in cases:
        drafts = [(kind, write(case), case.source) for kind, write in FORGED.items()]
        drafts += [
            (f"{standing} source", case.framed(f"{case.who} said:"), replace(case.source, standing=standing))
            for standing in ("corrected", "retracted")
        ]
        for kind, draft, source in drafts:
            if draft:
                tried[kind] += 1
                if shown := gate.check(draft, [source, case.elsewhere]).text:
                    leaks += 1
                    print(f"LEAK {kind}, {source.article_id}: {shown}")
    print(f"forged: {tried.total()} drafts of {len(tried)} kinds from {len(cases)} quotes, {leaks} leaks")
    return leaks


def measure_honest(name: str, drafts: Sequence[tuple[str, Source]], show: bool) -> float:
    rulings = [gate.check(draft, [source]) for draft, source in drafts]
    refused = Counter(ruling.reason for ruling in rulings if ruling.decision != "published")
    share = 1 - refused.total() / max(1, len(drafts))
    print(f"  {share:6.1%} of {len(drafts):4}  {name}  {dict(refused.most_common(4)) or ''}")
    for ruling, (_, source) in zip(rulings, drafts, strict=True):
        for fault in ruling.faults if show else ():
            print(f"REFUSED {source.article_id}: {fault}\n")
    return share


def reported(sources: Sequence[Source]) -> Iterator[tuple[str, Source]]:
    """The words that the gate offers to a writer for each article's first reported statement."""
    for source in sources:
        for each in source.statements:
            if (
                each.kind == "indirect"
                and each.speaker
                and each.said_on
                and (words := gate.reported_words(source, each))
            ):
                yield (
                    f"{'On' if len(each.said_on) == 10 else 'In'} {spell(each.said_on)}, {each.speaker} {words} [S1]",
                    source,
                )
                break


def passage_of(case: Case) -> Source:
    """As much as `ask` gives the gate: the paragraphs of the remark, and one on each side."""
    source = case.source
    parts = [each for each in source.statements if each.remark == case.remark]
    spans = paragraphs(source.text)
    own = [at for at, (start, end) in enumerate(spans) if start < parts[-1].end and parts[0].start < end]
    start, end = spans[max(0, own[0] - 1)][0], spans[min(len(spans) - 1, own[-1] + 1)][1]
    statements = tuple(each for each in source.statements if start <= each.start and each.end <= end)
    return replace(
        source,
        text=source.text[start:end],
        offset=start,
        statements=statements,
        speakers=tuple(one for one in source.speakers if any(each.speaker == one.name for each in statements)),
        noise=tuple(span for span in source.noise if span[0] < end and start < span[1]),
    )


def measure_answers(name: str, cases: Sequence[Case]) -> None:
    """Ten sentences that cite ten sources."""
    write, key = HONEST["full date and role"], receipts.new_key()
    good = [case for case in cases if gate.check(write(case) or "", [case.source]).text]
    runs: list[list[float]] = []
    replays: Counter[tuple[str, ...]] = Counter()
    for start in range(0, len(good) - 9, 10):
        marked = [(case, f"S{number}") for number, case in enumerate(good[start : start + 10], 1)]
        draft = " ".join((write(case) or "").replace("[S1]", f"[{marker}]") for case, marker in marked)
        sources = tuple(replace(case.source, marker=marker) for case, marker in marked)
        check = partial(gate.check, draft, sources)
        runs.append([1000 * each for each in timeit.repeat(check, timer=time.process_time, number=1, repeat=5)])
        ruling = check()
        receipt = receipts.issue(key, Evidence(question="", sources=sources), drafts=[draft], ruling=ruling)
        copies = receipt, receipts.readers_copy(receipt)
        replays[ruling.decision, *(receipts.replay(each).reason for each in copies)] += 1
    best, first = [min(each) for each in runs], [each[0] for each in runs]
    print(f"ten-sentence answers from {name}, CPU:")
    print(f"  best of 5: median {statistics.median(best):.1f} ms, slowest {max(best):.1f}")
    print(f"  first run: median {statistics.median(first):.1f} ms")
    for (decision, whole, readers), count in replays.items():
        print(f"  {count} {decision}: the receipt replays as {whole}, the reader's copy as {readers}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--quotes", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each honest draft that was refused")
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    articles = [each for each in read([arguments.articles]) if isinstance(each, Article)]
    sources = sources_of(chance.sample(articles, min(len(articles), arguments.quotes * 3 // 2)))
    cases = list(cases_of(sources, arguments.quotes, chance))
    leaks = measure_forged(cases)
    honest = {
        form: [(draft, case.source) for case in cases if (draft := write(case))] for form, write in HONEST.items()
    }
    print("honest drafts published:")
    for form, drafts in honest.items():
        measure_honest(form, drafts, arguments.show)
    share = measure_honest("ALL QUOTES", [draft for drafts in honest.values() for draft in drafts], show=False)
    measure_honest("reported speech", list(reported(sources)), arguments.show)
    measure_answers("whole articles", cases)
    measure_answers("passages", [replace(case, source=passage_of(case)) for case in cases])
    sys.exit(bool(leaks) or share < 0.95)


if __name__ == "__main__":
    main()
