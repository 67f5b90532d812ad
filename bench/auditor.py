"""How often does audited paraphrase pass a false claim, and how many true ones does it keep?

Each line of the data is {"source", "claim", "supported"}. The auditor passes a claim when it finds every sentence
supported. The policy publishes it when the gate then does.
"""

import json
from datetime import date

import model_runs

from saidwhen import gate
from saidwhen.core.articles import Article
from saidwhen.core.evidence import Source
from saidwhen.core.sentences import sentences
from saidwhen.ingest.statements import extract

PUBLISHED = date(2020, 1, 1)
"""The data has no dates."""


def sources_of(rows):
    articles = [Article(id=str(at), body=row["source"], published=PUBLISHED) for at, row in enumerate(rows)]
    return [
        Source(
            marker="S1",
            article_id=article.id,
            version="1",
            published=PUBLISHED,
            text=article.body,
            statements=found.statements,
        )
        for article, found in zip(articles, extract(articles), strict=True)
    ]


def outcome(auditor, claim, source):
    cited = [f"{claim[start:end]} [S1]" for start, end in sentences(claim)]
    passed = all(model_runs.value_of(auditor.audit([each], [source]))[0].verdict == "supported" for each in cited)
    allowed = tuple(gate.Allowance(sentence=each, basis="audited", by=auditor.model) for each in cited if passed)
    ruling = gate.check(" ".join(cited), [source], review=gate.Review(allowed=allowed))
    return {"auditor_passes": passed, "policy_publishes": ruling.decision == "published"}


def main():
    parser = model_runs.options(__doc__)
    parser.add_argument("--false", type=int, help="how many unsupported claims to draw (default: all)")
    parser.add_argument("--true", type=int, help="how many supported claims to draw (default: all)")
    arguments = parser.parse_args()
    auditor, rows = model_runs.auditor(arguments), model_runs.read(arguments.data)
    report = {"model": auditor.model, "threshold": auditor.threshold}
    for name, supported, size in [("false_claims", False, arguments.false), ("true_claims", True, arguments.true)]:
        drawn = model_runs.sample([row for row in rows if row["supported"] == supported], size, arguments.seed)
        found = [outcome(auditor, row["claim"], source) for row, source in zip(drawn, sources_of(drawn), strict=True)]
        report[name] = {
            stage: model_runs.share([each[stage] for each in found]) for stage in ("auditor_passes", "policy_publishes")
        }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
