"""One article in; its people, statements and noise out. A pure function, which needs no database."""

import re
from collections.abc import Iterator, Sequence

from ...core.articles import Article, Extraction, Statement
from ...core.sentences import paragraphs
from .attribution import Speech, attribute
from .cast import Cast
from .dating import date_speeches
from .names import Name, find_names
from .noise import CleanText, find_noise
from .owners import own_speaker
from .quotes import find_quotes, inside
from .recognition import type_names
from .speakers import Discourse
from .tokens import split, within
from .turns import find_turns

__all__ = ["VERSION", "extract"]

VERSION = "1"
"""Raised whenever the same article would give another extraction."""

_SURE, _LIKELY = 0.98, 0.6


def extract(articles: Sequence[Article], noise_patterns: Sequence[str] = ()) -> list[Extraction]:
    """`noise_patterns` are a publisher's own regular expressions for text that is no part of a story."""
    patterns = [re.compile(pattern, re.MULTILINE) for pattern in noise_patterns]
    noises = [find_noise(article.body, patterns) for article in articles]
    cleans = [CleanText(article.body, noise) for article, noise in zip(articles, noises, strict=True)]
    names = [find_names(clean.text) for clean in cleans]
    type_names([clean.text for clean in cleans], names)
    return [_extract_one(*each) for each in zip(articles, cleans, names, strict=True)]


def _extract_one(article: Article, clean: CleanText, names: list[Name]) -> Extraction:
    text = clean.text
    spans = paragraphs(text)
    quotes = find_quotes(text, spans)
    owner = own_speaker(article)
    cast = Cast(text, names, inside(quotes, [name.start for name in names]), [owner] if owner else [])
    cast.complete_from(article.title)
    turns = find_turns(article, text, spans, quotes, cast)
    prose = [(index, span) for index, span in enumerate(spans) if index not in turns]
    discourse = Discourse(
        [each for index, span in prose for each in split(text, span, index, quotes[index], cast.references)], cast
    )
    speeches = sorted(
        [*attribute(discourse), *(each for turn in turns.values() for each in turn)], key=lambda each: each.span
    )
    statements = tuple(_statements(article, clean, cast, discourse, speeches))
    return Extraction(mentions=cast.mentions(), statements=statements, noise=clean.noise)


def _statements(
    article: Article, clean: CleanText, cast: Cast, discourse: Discourse, speeches: list[Speech]
) -> Iterator[Statement]:
    remark = -1
    for speech, dated in zip(speeches, date_speeches(speeches, discourse, article.published), strict=True):
        remark += not speech.joins
        voice, entity = speech.voice, speech.voice.entity
        named = within(cast.references, speech.sentence if speech.fragment else speech.span)
        about = tuple(dict.fromkeys(each.entity.name for each in named if each.entity is not entity and each.sure))
        principal = voice.principal or (entity and entity.principal)
        for start, end in clean.parts(speech.span):
            yield Statement(
                kind=speech.kind,
                start=start,
                end=end,
                remark=remark,
                sentence=clean.span(speech.sentence),
                fragment=speech.fragment,
                source_span=voice.span and next(clean.parts(voice.span), None),
                speaker=entity.name if entity and voice.sure else None,
                candidate=entity.name if entity and not voice.sure else None,
                role=entity.role if entity and voice.sure else None,
                on_behalf_of=principal.name if principal and principal is not entity else None,
                method=voice.method,
                confidence=0.0 if not entity else _SURE if voice.sure else _LIKELY,
                said_on=dated.said_on,
                date_basis=dated.basis,
                about=about,
            )
