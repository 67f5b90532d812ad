"""Plot how two people's positions on the density ordinance moved, in the fictional demo archive.

    pip install matplotlib
    saidwhen demo                                  # once, to load the archive
    python examples/position_over_time.py chart.png

With an auditor set (docs/models.md), or with coded labels loaded, each remark is coloured by its stance and turning
points are marked. Without labels the chart shows when each of them spoke.
"""

import argparse

import pandas as pd
from matplotlib.figure import Figure

from saidwhen.api import Archive

SPEAKERS = ["Elena Reyes", "Gordon Pruitt"]
TOPIC = "density ordinance"
PROPOSITION = "The density ordinance should pass"
LEVELS = {"opposes": "#c0392b", "unclear": "#7f8c8d", "unlabelled": "#bdc3c7", "supports": "#2471a3"}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("output", help="a .png, .svg or .pdf file")
parser.add_argument("--archive", default="demo")
arguments = parser.parse_args()

with Archive(arguments.archive) as archive:
    archive.research.label(SPEAKERS, TOPIC, PROPOSITION)
    record = archive.research.positions(SPEAKERS, TOPIC, proposition=PROPOSITION)

remarks = record.frame()
remarks["day"] = pd.to_datetime(remarks.said_on, format="ISO8601")
remarks["stance"] = remarks.stance.astype("string").fillna("unlabelled")
origins = ", ".join(sorted(remarks.stance_origin.dropna().unique())) or "none"

figure = Figure(figsize=(9, 5), layout="constrained")
figure.suptitle(f"“{PROPOSITION}” (labels: {origins})")
for axes, speaker in zip(figure.subplots(len(SPEAKERS), sharex=True), record.speakers, strict=True):
    own = remarks[remarks.speaker_id == speaker.id]
    axes.scatter(own.day, own.stance.map(list(LEVELS).index), c=own.stance.map(LEVELS).tolist())
    axes.set(title=speaker.name, yticks=range(len(LEVELS)), yticklabels=list(LEVELS), ylim=(-0.5, len(LEVELS) - 0.5))
    for turn in record.turning_points:
        if turn.after.speaker_id == speaker.id:
            axes.axvspan(pd.Timestamp(turn.before.said_on), pd.Timestamp(turn.after.said_on), color="gold", alpha=0.3)
figure.savefig(arguments.output)

print(f"{len(remarks)} remarks on the terms {', '.join(record.topic.terms)}")
for turn in record.turning_points:
    print(f"\n{turn.before.said_on}: {turn.before.text}\n{turn.after.said_on}: {turn.after.text}")
