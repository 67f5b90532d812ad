"""How many labelled sentences about news articles the gate publishes under default settings.

python bench/claims.py CLAIMS.jsonl.gz

Each line has `source` (an article), `claim` and `supported`. Every unsupported sentence that passes is printed.
"""

import gzip
import json
import sys
from collections import Counter
from datetime import date

from gate import sources_of
from saidwhen.core.articles import Article
from saidwhen.gate import check

FORMS = {
    "as written": "{} [S1]",
    "as an extract": "On March 12, 2014, Gazette reported: {} [S1]",
    "as a quoted extract": "On March 12, 2014, Gazette reported: “{}” [S1]",
}


def main(path: str) -> None:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        claims = [json.loads(line) for line in lines]
    bodies = list(dict.fromkeys(claim["source"] for claim in claims))
    articles = [
        Article(id=str(number), body=body, published=date(2014, 3, 12), source="Gazette")
        for number, body in enumerate(bodies)
    ]
    sources = dict(zip(bodies, sources_of(articles), strict=True))
    labels = Counter(claim["supported"] for claim in claims)
    for name, form in FORMS.items():
        passed: Counter[bool] = Counter()
        for claim in claims:
            if shown := check(form.format(claim["claim"]), [sources[claim["source"]]]).text:
                passed[claim["supported"]] += 1
                if not claim["supported"]:
                    print(f"UNSUPPORTED {shown}")
        print(f"{name}: {passed[False]} of {labels[False]} unsupported, {passed[True]} of {labels[True]} supported")


if __name__ == "__main__":
    main(sys.argv[1])
