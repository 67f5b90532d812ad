"""An article with its statements. Readers get a few passages, since archives are often paywalled."""

from dataclasses import dataclass, replace
from datetime import date

from ...core.articles import DateBasis, Genre, Span, StatementKind
from ...core.dates import PartialDate
from ...core.errors import NotFound
from ...graph.sources import article_sources
from .remarks import Remark, remark_of
from .visits import Visit

_MOST_PASSAGES = 3
_MOST_SHARE_FOR_READERS = 0.5
_ALWAYS_SHOWN_CHARACTERS = 600


@dataclass(frozen=True, slots=True, kw_only=True)
class Marked:
    """A statement. Its offsets index `body`, in code points."""

    start: int
    end: int
    kind: StatementKind
    remark: int
    speaker: str | None
    speaker_id: str | None
    role: str | None
    said_on: PartialDate | None
    date_basis: DateBasis


@dataclass(frozen=True, slots=True, kw_only=True)
class ArticlePage:
    id: str
    title: str
    outlet: str | None
    published: date
    url: str | None
    genre: Genre | None
    body: str | None = None
    statements: tuple[Marked, ...] = ()
    noise: tuple[Span, ...] = ()
    passages: tuple[Remark, ...] = ()
    """For readers, in place of the three fields above. They have no ids."""
    remarks: int
    """With a known speaker, shown or not."""


def article_page(visit: Visit, article_id: str) -> ArticlePage:
    source = next(iter(article_sources(visit.store, {"S1": article_id})), None)
    if not source or source.standing != "current":
        raise NotFound("The archive has no standing article with that id.", code="unknown_article")
    numbers = list(dict.fromkeys(each.remark for each in source.statements if each.speaker))
    page = ArticlePage(
        id=source.article_id,
        title=source.title,
        outlet=source.outlet,
        published=source.published,
        url=source.url,
        genre=source.genre,
        remarks=len(numbers),
    )
    visit.switches.check(source)
    if visit.reader:
        room, passages = max(len(source.text) * _MOST_SHARE_FOR_READERS, _ALWAYS_SHOWN_CHARACTERS), list[Remark]()
        for remark in filter(None, (remark_of("", source, number) for number in numbers[:_MOST_PASSAGES])):
            if len(remark.text) <= room and not visit.holds_back(remark.text, source):
                passages.append(remark)
                room -= len(remark.text)
        return replace(page, passages=tuple(passages))
    ids = {speaker.name: speaker.id for speaker in source.speakers}
    copied = [name for name in Marked.__slots__ if name != "speaker_id"]
    marked = (
        Marked(speaker_id=ids.get(each.speaker or ""), **{name: getattr(each, name) for name in copied})
        for each in source.statements
    )
    noise = tuple(span for span in source.noise if not source.is_blank(span))
    return replace(page, body=source.text, statements=tuple(marked), noise=noise)
