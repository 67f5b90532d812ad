"""Macro-F1 of stance labels on central bankers' sentences, beside always giving the commonest label.

Each line of the data is {"sentence", "label"}; a label is hawkish, dovish or neutral.
"""

import json
from collections import Counter

import model_runs

from saidwhen.narrative.opinions import Said

PROPOSITION = "Interest rates should be raised"
LABELS = {"hawkish": "supports", "dovish": "opposes", "neutral": "unclear"}


def macro_f1(right, given):
    def f1(label):
        both = sum(one == other == label for one, other in zip(right, given, strict=True))
        return 2 * both / (right.count(label) + given.count(label)) if both else 0

    return round(sum(map(f1, LABELS.values())) / len(LABELS), 3)


def main():
    parser = model_runs.options(__doc__)
    parser.add_argument("--sentences", type=int, help="how many to draw (default: all)")
    arguments = parser.parse_args()
    auditor = model_runs.auditor(arguments)
    rows = model_runs.sample(model_runs.read(arguments.data), arguments.sentences, arguments.seed)
    right = [LABELS[row["label"]] for row in rows]
    stances = model_runs.value_of(auditor.stances(PROPOSITION, [Said(row["sentence"]) for row in rows]))
    given = [stance.label for stance in stances]
    pairs = list(zip(right, given, strict=True))
    report = {
        "model": auditor.labeller,
        "macro_f1": macro_f1(right, given),
        "majority_macro_f1": macro_f1(right, [Counter(right).most_common(1)[0][0]] * len(right)),
        "took_a_side": model_runs.share([label != "unclear" for label in given]),
        "precision": model_runs.share([one == other for one, other in pairs if other != "unclear"]),
        "confusion": Counter(f"{one} as {other}" for one, other in sorted(pairs)),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
