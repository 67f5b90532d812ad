"""Words in the first person that stand without quotation marks in a release which speaks of its owner.

A press office never says "I", so they are someone's own, and they are the owner's if nobody else is given words.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from ...core.articles import Article, Span
from .names import GIVEN_NAMES, TITLES
from .owners import FIRST_PERSON, SEVERAL, SIGN_OFF, is_owners_alone, is_quotation, surname_of
from .people import Entity
from .quotes import Quote
from .tokens import sentence_spans

_VERB = r"(?:said|says|added|continued|concluded|stated|noted|wrote|remarked|commented)"
_WHO = r"(?:[Tt]he )?(?:[A-Z][\w.'’-]* ?|of |for ){1,8}"
_TAG = re.compile(
    rf"(?:,|(?<=[?!])) +(?:{_VERB} ({_WHO})|({_WHO})(?:\([^()]{{1,25}}\) )?{_VERB})"
    r"(?=[.,]?$|\.? ?[A-Z#]|,? (?:in|on|at|during|today|after|who|a|the|D-|R-)\b|\()"
)
_TOLD = re.compile(rf"\b(?:[Hh]e|[Ss]he|[Tt]hey) {_VERB}\b|\b{_VERB}(?: that)?,")
_OTHERS_TAG = re.compile(rf"[\"”] (?:{_VERB} [A-Z]|[A-Z][^\"“”]{{2,90}} {_VERB}\b)|^[-–—]+ ?[A-Z]")
_POINTS_BELOW = re.compile(
    r"\b(?:text|statement|letter|remarks|video|copy)\b.*\b(?:below|follows|attached|here)\b", re.IGNORECASE
)
_BY_OFFICE = re.compile(
    r"\b[Tt]he (?:Senator|Congress(?:wo)?man|Representative|Mayor|Governor)\b(?! (?:from|of|[A-Z]))"
)
_HANDS_OVER = re.compile(
    r"\b(?:statement|remarks|speech|op-ed|column|comments?|said)\b.*:$|^By\b|^.{5,40}:$", re.IGNORECASE
)
_I = re.compile(r"\b(?<!War )(?<!Title )(?<!Phase )(?:I(?![-.)\d])|[Mm]y)\b")
_ANOTHERS_TEXT = re.compile(
    rf"Dear\b|By:? [A-Z][a-z]+ [A-Z]\S*$|.*\b(?:letter|testimony|editorial|article|{_VERB})\b.*:$"
)
_LABEL = re.compile(r"(?!Mr\. (?:Speaker|President|Chair)|Madam)([A-Z]\w*)\.?(?: [A-Z][\w.]*){1,3}:")
_LONGEST_TERM = 60
"""Characters in quotation marks beyond which a paragraph has kept its marks."""


@dataclass(frozen=True, slots=True)
class _Line:
    paragraph: int
    span: Span
    """Without its tag."""
    kind: Literal["words", "tagged", "handover", "office", "another"]


def unmarked_words(
    article: Article, text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], owner: Entity
) -> dict[int, list[Span]]:
    """The stretches of the owner's words, by paragraph."""
    lines = list(_lines(text, paragraphs, quotes, surname_of(owner)))
    shared = {line.paragraph for line in lines if line.kind == "another"}
    is_alone = not shared and is_owners_alone(article.title, owner)
    parted = {line.paragraph for line in lines if line.kind not in ("words", "tagged")}
    found: defaultdict[int, list[Span]] = defaultdict(list)
    before: _Line | None = None
    for is_speech, group in groupby(lines, key=lambda line: line.kind in ("words", "tagged")):
        run = list(group)
        if not is_speech:
            before = run[-1]
            continue
        is_handed = before is not None and before.kind == "handover"
        own = _in_own_run(text, run, parted, is_handed) if is_alone else _after_tags(text, run, shared)
        for last, line in zip([None, *own], own, strict=False):
            if (
                last
                and last.paragraph == line.paragraph
                and last.kind == "words"
                and not text[last.span[1] : line.span[0]].strip()
            ):
                found[line.paragraph][-1] = found[line.paragraph][-1][0], line.span[1]
            else:
                found[line.paragraph].append(line.span)
    return found


def _lines(
    text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], named: re.Pattern[str]
) -> Iterator[_Line]:
    for index, paragraph in enumerate(paragraphs):
        if SIGN_OFF.match(text, *paragraph) and index > 7:
            return
        has_marks = any(quote.end - quote.start > _LONGEST_TERM or quote.last == "," for quote in quotes[index])
        has_marks = has_marks or is_quotation(paragraph, quotes[index])
        for start, end in sentence_spans(text, paragraph):
            yield _read(text[start:end], index, start, named, has_marks)


def _read(sentence: str, paragraph: int, start: int, named: re.Pattern[str], has_marks: bool) -> _Line:
    is_unpaired = sum(map(sentence.count, '"“”')) == 1  # the end of a quote that an earlier paragraph opened
    span = start, start + len(sentence.rstrip('"” ') if is_unpaired else sentence)
    if tag := _TAG.search(sentence):
        source = f"{tag[1] or tag[2]} "
        if not (named.search(source) or _BY_OFFICE.search(source)) or sentence.startswith(" and ", tag.end()):
            return _Line(paragraph, span, "another")
        is_clean = not (has_marks or named.search(sentence, 0, tag.start()) or _TOLD.search(sentence, 0, tag.start()))
        return _Line(paragraph, (start, start + tag.start() + (tag[0][0] == ",")), "tagged" if is_clean else "office")
    if named.search(sentence) or _BY_OFFICE.search(sentence):
        hands_over = _HANDS_OVER.search(sentence) and not SEVERAL.search(sentence) and sentence.count("(") < 3
        return _Line(paragraph, span, "handover" if hands_over else "office")
    label = _LABEL.match(sentence)
    is_labelled = label and (label[1].lower() in TITLES or label[1].lower() in GIVEN_NAMES)
    if is_labelled or _ANOTHERS_TEXT.match(sentence) or (has_marks and _OTHERS_TAG.search(sentence)):
        return _Line(paragraph, span, "another")
    is_prose = sentence.rstrip("\"”’') ").endswith((".", "?", "!", ":"))
    is_office = has_marks or _TOLD.search(sentence) or _POINTS_BELOW.search(sentence)
    return _Line(paragraph, span, "words" if is_prose and not is_office else "office")


def _in_own_run(text: str, run: list[_Line], parted: set[int], is_handed: bool) -> list[_Line]:
    """From the first "I" or "we" to the last, and on to the ends of paragraphs in which the office has no word."""
    own = [at for at, line in enumerate(run) if line.kind == "tagged" or FIRST_PERSON.search(text, *line.span)]
    is_sure = is_handed or len(own) > 2 or any(line.kind == "tagged" or _I.search(text, *line.span) for line in run)
    if not is_sure or not any(FIRST_PERSON.search(text, *line.span) for line in run):
        return []
    first, last = 0 if is_handed else own[0], own[-1]
    whole = {run[first].paragraph, run[last].paragraph} - parted
    return [line for at, line in enumerate(run) if first <= at <= last or line.paragraph in whole]


def _after_tags(text: str, run: list[_Line], shared: set[int]) -> list[_Line]:
    """Among other speakers: a tagged sentence, and what follows it in a paragraph that is the owner's alone."""
    own: list[_Line] = []
    for _, group in groupby(run, key=lambda line: line.paragraph):
        same = list(group)
        personal = [at for at, line in enumerate(same) if FIRST_PERSON.search(text, *line.span)]
        tagged = [at for at, line in enumerate(same) if line.kind == "tagged"]
        if personal and tagged and same[0].paragraph not in shared:
            own += same[tagged[0] : max(personal[-1], tagged[-1]) + 1]
        else:
            own += [same[at] for at in tagged if at in personal]
    return own
