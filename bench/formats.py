"""How the readers do on publishers' real files, and on a large export.

python bench/formats.py files FOLDER         every file's outcome, and token F1 of the pages in FOLDER/html
python bench/formats.py speed PATH...        CPU time to read an archive
python bench/formats.py large ARCHIVE.jsonl.gz [KIND...]    a 1 GB export of each kind, made from these articles
"""

import csv
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import mean
from typing import TextIO
from xml.sax.saxutils import escape

from saidwhen.core.articles import Article, Rejection
from saidwhen.ingest.readers import read

GIGABYTE = 10**9


def files(folder: Path) -> None:
    expected = json.loads((folder / "html-expected.json").read_text("utf-8"))
    scores: dict[str, float] = {}
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        notes: list[str] = []
        records = list(read([file], on_note=notes.append))
        outcomes = Counter(it.reason if isinstance(it, Rejection) else type(it).__name__ for it in records)
        days = sorted(str(it.published) for it in records if isinstance(it, Article))
        print(file.relative_to(folder), dict(outcomes + Counter(notes)), *days[:1])
        if (name := file.name.partition(".")[0]) in expected:
            # A rejected page's text is scored too: it is what loads once the record is mended.
            page = records[0]
            text = page.body if isinstance(page, Article) else json.loads(page.record or "{}").get("body", "")
            scores[name] = token_f1(text, expected[name]["articleBody"])
    worst = ", ".join(f"{name} {scores[name]:.2f}" for name in sorted(scores, key=scores.get)[:5])
    print(f"Token F1, mean of {len(scores)} pages: {mean(scores.values()):.3f}. Worst: {worst}")


def token_f1(found: str, wanted: str) -> float:
    ours, theirs = (Counter(re.findall(r"\w+", text.lower())) for text in (found, wanted))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def speed(paths: list[str]) -> None:
    started = time.process_time()
    outcomes: Counter[str] = Counter()
    peaks: list[int] = []
    for record in read(paths):
        outcomes[record.reason if isinstance(record, Rejection) else type(record).__name__] += 1
        if outcomes.total() % 1000 == 1:
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    memory = f"peak {peaks[len(peaks) // 10]} MB after a tenth, {peaks[-1]} MB at the end"
    print(f"{dict(outcomes)}: {time.process_time() - started:.1f} s of CPU, {memory}")


def large(archive: str, kinds: list[str]) -> None:
    for kind in kinds or ["jsonl", "json", "csv", "xml"]:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"export.{kind}")
            with file.open("w", encoding="utf-8", newline="") as stream:
                write(kind, stream, rows(archive, file))
            print(f"{kind}, {file.stat().st_size / GIGABYTE:.2f} GB:", end=" ", flush=True)
            subprocess.run([sys.executable, __file__, "speed", file], check=True)


def rows(archive: str, file: Path) -> Iterator[dict[str, str]]:
    numbers = count(1)
    while True:
        for it in read([archive]):
            if file.stat().st_size >= GIGABYTE:
                return
            if isinstance(it, Article):
                yield {"id": str(next(numbers)), "title": it.title, "published": str(it.published), "body": it.body}


def write(kind: str, stream: TextIO, articles: Iterator[dict[str, str]]) -> None:
    if kind == "jsonl":
        stream.writelines(json.dumps(row) + "\n" for row in articles)
    elif kind == "json":
        stream.write('{"articles": [' + json.dumps(next(articles)))
        stream.writelines("," + json.dumps(row) for row in articles)
        stream.write("]}")
    elif kind == "csv":
        table = csv.DictWriter(stream, ["id", "title", "published", "body"])
        table.writeheader()
        table.writerows(articles)
    else:
        stream.write('<rss xmlns:wp="http://wordpress.org/export/1.2/" ')
        stream.write('xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>')
        stream.writelines(
            f"<item><title>{escape(row['title'])}</title><wp:post_id>{row['id']}</wp:post_id>"
            f"<wp:post_date>{row['published']}</wp:post_date><wp:status>publish</wp:status>"
            f"<content:encoded>{escape(row['body'])}</content:encoded></item>\n"
            for row in articles
        )
        stream.write("</channel></rss>")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["files", folder]:
            files(Path(folder))
        case ["speed", *paths] if paths:
            speed(paths)
        case ["large", archive, *kinds]:
            large(archive, kinds)
        case _:
            sys.exit(__doc__)
