"""`saidwhen ask`."""

import shutil
import textwrap
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, Any

import click

from ...core.errors import SaidwhenError
from .base import cli, print_json, print_table, say, with_archive

if TYPE_CHECKING:
    from ...core.answers import Answer
    from ..archive import Archive

_WIDEST = 100


@cli.command()
@click.argument("question", nargs=-1, required=True)
@click.option("--as-of", metavar="DATE", help="Answer from the record as it stood then, such as 2019-06-30.")
@click.option("--after", metavar="RECEIPT", help="The receipt id of the answer that this question follows up.")
@click.option("--explain", is_flag=True, help="Show the plan, each query, and why each statement was chosen.")
@with_archive
def ask(
    archive: "Archive", question: tuple[str, ...], as_of: str | None, after: str | None, explain: bool, as_json: bool
) -> None:
    """Answer a question from the archive, with sources and a receipt."""
    from ...language.embeddings import embed

    def load_model() -> None:
        with suppress(SaidwhenError):  # the question meets it again, and reports it
            embed([])

    # The model loads outside Python's lock, while this thread imports all the rest.
    Thread(target=load_model).start()
    answer = archive.ask(" ".join(question), as_of=as_of, after=after)
    explanation = archive.explain(answer) if explain else None
    if as_json:
        import msgspec

        print_json(msgspec.to_builtins(answer) | ({"explanation": explanation} if explanation else {}))
        return
    print_answer(answer)
    if explanation:
        _print_explanation(answer, explanation)


def print_answer(answer: "Answer") -> None:
    for paragraph in [*answer.text.split("\n\n"), *answer.notices]:
        say(wrapped(paragraph) + "\n")
    if answer.nearby:
        say("\n  ".join(["Not an answer, but near it:", *answer.nearby]) + "\n")
    for marker, source in {source.marker: source for source in answer.sources}.items():
        where = ", ".join(
            filter(None, [source.outlet, source.published.isoformat(), "opinion" * (source.genre == "opinion")])
        )
        say(wrapped(f"[{marker}] {source.title or source.article_id} ({where})", "     "))
        if source.url:
            say(f"     {source.url}")
    if answer.sources:
        say()
    say(f"{answer.decision.capitalize()} ({answer.reason}). Receipt {answer.receipt_id}")


def _print_explanation(answer: "Answer", explanation: dict[str, Any]) -> None:
    from ...planner.facts import spell_period

    if plan := answer.plan:
        rows = [("Kind", plan.kind), ("Speakers", ", ".join(speaker.name for speaker in plan.speakers) or "anyone")]
        rows += [("Topic", plan.topic.label), ("Terms", ", ".join(plan.topic.terms))] if plan.topic else []
        say()
        print_table(("Plan", ""), [*rows, ("Period", spell_period(plan.period))])
    if answer.windows:
        say()
        windows = [
            (f"{w.first} to {w.last}", w.speaker, f"{w.found}{'+' * w.or_more}", " ".join(w.markers))
            for w in answer.windows
        ]
        print_table(("Window", "Speaker", "Found", "Cited"), windows)
    if explanation["why"]:
        say()
        print_table(("Source", "Why it was chosen"), explanation["why"].items())
    say()
    queries = [(each["name"], each["rows"], _parameters(each["parameters"])) for each in explanation["queries"]]
    print_table(("Query", "Rows", "Parameters"), queries)


def _parameters(parameters: dict[str, Any]) -> str:
    """A line for each window, with its candidates counted. `--json` lists them."""
    windows = [f"{w['first']} to {w['last']}: {len(w['keys'])} candidates" for w in parameters.get("windows", ())]
    return "\n".join([*windows, *(f"{name}: {value}" for name, value in parameters.items() if name != "windows")])


def wrapped(text: str, indent: str = "") -> str:
    width = min(_WIDEST, shutil.get_terminal_size().columns)
    return textwrap.fill(text, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
