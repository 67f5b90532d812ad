"""Whether extraction's time grows faster than its text, on repetitive input that is hard on patterns.

python bench/growth.py

The tests count calls, which does not show time spent inside one regular expression.
"""

import sys
import time
import timeit
from datetime import date

from saidwhen.core.articles import Article
from saidwhen.ingest.statements import extract

PIECES = (
    *("“", "“We must act,” she said. ", "Ana Okafor, ", "said ", "A" * 40, " ", "Okafor: Yes.\n", "x MORE ", "' "),
    *("Pier Plan ", "Pier Plan Hailed Again\n", "In 2010, she left. “No,” she said. ", "the following statement "),
)
SHORT, LONG = 40_000, 160_000


def seconds(piece: str, length: int, speaker: str | None) -> float:
    body = "Mayor Ana Okafor spoke. " + piece * (length // len(piece))
    articles = [Article(id="a", body=body, published=date(2017, 6, 15), speaker=speaker)]
    return timeit.timeit(lambda: extract(articles), timer=time.process_time, number=1)


def main() -> None:
    seconds(PIECES[1], 100, None)
    too_slow = 0
    for piece in PIECES:
        for speaker in (None, "Ana Okafor"):
            short, long = seconds(piece, SHORT, speaker), seconds(piece, LONG, speaker)
            too_slow += long > 2 * LONG / SHORT * short + 0.2
            print(f"{piece[:24]!r:30} {'speech' if speaker else 'story':7} {short:6.2f} s {long:6.2f} s")
    print(f"{too_slow} grew over twice as fast as the text.")
    sys.exit(bool(too_slow))


if __name__ == "__main__":
    main()
