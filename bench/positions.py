"""How far the auditor's stance labels can be trusted on a real archive.

    python bench/positions.py draw ARCHIVE QUESTIONS.jsonl > pairs.jsonl
    python bench/positions.py score pairs.jsonl

A line of QUESTIONS.jsonl has `speakers`, `topic` and `proposition`. `draw` takes random remarks from each of those
records, as `saidwhen positions` would send them to the model. Give each pair a `label` before you score it.
"""

import argparse
import json
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path

from model_runs import auditor, options, read, sample, share, value_of

from saidwhen.narrative.opinions import Said


def draw():
    from saidwhen.api import Archive

    parser = argparse.ArgumentParser()
    parser.add_argument("archive")
    parser.add_argument("questions", type=Path)
    parser.add_argument("--each", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--skip", type=Path, help="earlier pairs, whose texts are not to be drawn again")
    arguments = parser.parse_args()
    seen = {pair["text"] for pair in read(arguments.skip)} if arguments.skip else set()
    with Archive(arguments.archive) as archive:
        for question in read(arguments.questions):
            record = archive.research.positions(question["speakers"], question["topic"], match="words", widen=False)
            unseen = [remark for remark in record.remarks if remark.said.words not in seen]
            for remark in sample(unseen, arguments.each, arguments.seed):
                place = {"article_id": remark.article_id, "start": remark.start, "speaker": remark.speaker}
                said = {"text": remark.said.words, "reported_of": remark.said.reported_of}
                print(json.dumps(place | {"proposition": question["proposition"]} | said))


def score():
    arguments = options(__doc__).parse_args()
    model, outcomes = auditor(arguments), []
    for proposition, group in groupby(read(arguments.data), lambda pair: pair["proposition"]):
        pairs = list(group)
        stances = value_of(model.stances(proposition, [Said(pair["text"], pair["reported_of"]) for pair in pairs]))
        outcomes += [(pair["label"], stance.label) for pair, stance in zip(pairs, stances, strict=True)]
    figures = {
        "model": model.labeller,
        "given a side": share([given != "unclear" for _, given in outcomes]),
        "precision": share([true == given for true, given in outcomes if given != "unclear"]),
        "recall": share([true == given for true, given in outcomes if true != "unclear"]),
        "label, model": {", ".join(pair): count for pair, count in sorted(Counter(outcomes).items())},
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    {"draw": draw, "score": score}.get(sys.argv.pop(1) if sys.argv[1:] else "", lambda: sys.exit(__doc__))()
