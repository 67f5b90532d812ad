"""`saidwhen eval`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .base import cli, print_json, print_table, say, with_archive

if TYPE_CHECKING:
    from ..archive import Archive


@cli.command("eval")
@click.argument("questions", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@with_archive
def evaluate(archive: "Archive", questions: Path, as_json: bool) -> None:
    """Measure the archive on labelled questions and drafts.

    QUESTIONS is a JSON Lines file. The scores stand beside those of plain top-k retrieval.
    """
    result = archive.evaluate(questions)
    if as_json:
        return print_json(result)
    plain = asdict(result.top_k)
    scores = [(name, ours, plain[name]) for name, ours in asdict(result.saidwhen).items() if ours is not None]
    if scores:
        print_table(
            ("Measure", "saidwhen", "Top-k"), [(n.replace("_", " "), f"{a:.2f}", _shown(b)) for n, a, b in scores]
        )
        say()
    say(f"The gate pruned or held {result.stopped} of {result.drafts} drafts. Without it they would have gone out.")
    labelled = [outcome for outcome in result.outcomes if outcome.expected]
    say(f"{len(labelled) - result.unexpected} of {len(labelled)} expected decisions were reached.")
    if missed := [outcome for outcome in labelled if outcome.expected != outcome.decision]:
        say()
        print_table(("Id", "Expected", "Got", "Reason"), [(o.id, o.expected, o.decision, o.reason) for o in missed])
    return None


def _shown(share: float | None) -> str:
    return "" if share is None else f"{share:.2f}"
