"""`saidwhen extract`: the statements of articles, without a database."""

import functools
from pathlib import Path

import click

from ...core.articles import Article, Statement
from .base import archive_option, cli, json_option, print_json, printable, say
from .reading import Reading, reading_options


@cli.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@reading_options
@archive_option
@json_option
def extract(paths: tuple[Path, ...], reading: Reading, archive_name: str, as_json: bool) -> None:
    """Show who says what in articles, and store nothing."""
    if reading.dry_run:
        return reading.preview(paths, as_json)
    from ...core.settings import Settings
    from ...ingest import statements, workers
    from ...ingest.extractor import noise_patterns
    from ...language import spacy_model

    failed = False
    work = functools.partial(statements.extract, noise_patterns=noise_patterns(Settings.load(), archive_name))
    for article, found in workers.spread(work, reading.records(paths), prepare=spacy_model.fetch):
        if isinstance(article, Article) and isinstance(found, workers.Failure):
            failed = True
            click.echo(printable(f"Article {article.id} could not be read: {found.reason}"), err=True)
        elif isinstance(article, Article) and found and not isinstance(found, workers.Failure):
            if not as_json:
                say(f"{article.id}  {article.published}  {article.title}")
            for statement in found.statements:
                (_print_line if as_json else _show)(article, statement)
    if failed or reading.rejected:
        raise SystemExit(1)
    return None


def _print_line(article: Article, statement: Statement) -> None:
    fields = {name: getattr(statement, name) for name in Statement.__slots__}
    print_json({"article_id": article.id, **fields, "text": article.body[statement.start : statement.end]})


def _show(article: Article, statement: Statement) -> None:
    words = article.body[statement.start : statement.end]
    who = statement.speaker or (f"unknown (perhaps {statement.candidate})" if statement.candidate else "unknown")
    say(f"  {who}, {statement.said_on or 'undated'}: " + (f"“{words}”" if statement.kind == "direct" else words))
