"""Measure Claude as writer on a loaded archive. This sends questions and passages out, and spends tokens.

Each line of the data is {"question"}. The model, address and key come from [writer] in saidwhen.toml, whatever its
`use`. Nothing is stored in the archive, so these tokens do not count towards its daily cap.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

import model_runs
import numpy as np

from saidwhen import gate
from saidwhen.api import Archive
from saidwhen.language.claude import Claude
from saidwhen.narrative.writers import ModelWriter, WriterSettings
from saidwhen.planner import gather


class Run:
    def __init__(self, writer):
        self.writer = writer
        self.calls = []
        self.first, self.final, self.faults = Counter(), Counter(), Counter()

    def answer(self, evidence):
        self.call("advise", evidence.question)
        draft = self.call("write", evidence)
        ruling = draft and gate.check(draft, evidence.sources, evidence.facts)
        self.first[ruling.decision if ruling else "failed"] += 1
        if ruling:
            self.faults.update(claim.reason for claim in ruling.claims if not claim.passed)
            if ruling.decision == "held":
                draft = self.call("mend", evidence, draft, ruling.faults or (ruling.reason,))
                ruling = draft and gate.check(draft, evidence.sources, evidence.facts)
        self.final[ruling.decision if ruling else "failed"] += 1

    def call(self, task, *arguments):
        started = time.perf_counter()
        reply = getattr(self.writer, task)(*arguments)
        if reply.failure in ("no_key", "key_refused"):
            model_runs.value_of(reply)
        self.calls.append((task, time.perf_counter() - started, reply))
        return reply.value

    def report(self):
        return {
            "model": self.writer.model,
            "first_draft": self.first,
            "after_mending": self.final,
            "faults_in_first_drafts": self.faults,
            "calls": {task: self.costs(task) for task in dict.fromkeys(task for task, _, _ in self.calls)},
        }

    def costs(self, task):
        seconds, replies = zip(*[call[1:] for call in self.calls if call[0] == task], strict=True)
        return {
            "count": len(replies),
            "failures": Counter(reply.failure for reply in replies if reply.failure),
            "seconds_p50": round(float(np.percentile(seconds, 50)), 2),
            "seconds_p95": round(float(np.percentile(seconds, 95)), 2),
            "input_tokens": sum(reply.input_tokens for reply in replies),
            "output_tokens": sum(reply.output_tokens for reply in replies),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--archive", default="default")
    parser.add_argument("--questions", type=int, default=20, help="how many to draw (default: 20)")
    arguments = parser.parse_args()
    with Archive(arguments.archive) as archive:
        run = Run(ModelWriter(Claude(archive.store.settings.section("writer", WriterSettings, archive.name))))
        questions = [row["question"] for row in model_runs.read(arguments.data) if "question" in row]
        for question in model_runs.sample(questions, arguments.questions, seed=0):
            evidence = gather(archive.store, question)
            if not evidence.abstention:
                run.answer(evidence)
    if not run.calls:
        sys.exit(f"The archive {arguments.archive} has evidence for none of the questions. Load it, or name another.")
    print(json.dumps(run.report(), indent=2))


if __name__ == "__main__":
    main()
