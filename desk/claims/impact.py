"""Stage 5: where the words first appear, who repeated them, and how risky the claim is to share."""

from datetime import date, timedelta
from typing import Literal

from ...core.terms import words
from .evidence import Found
from .intake import Claim
from .records import Appearance, Impact, Risk, Verdict
from .vocabulary import ALARMING

WARNING = "The archive does not confirm this claim, and it is of a kind that spreads. Do not share it."
_WIDESPREAD = 3
_RECENT = timedelta(30)


def assess(claim: Claim, found: Found, verdict: Verdict, today: date) -> Impact:
    appearances = {
        Appearance(
            published=each.source.published,
            said_on=each.statement.said_on if each.statement else None,
            speaker=each.speaker.name if each.speaker else None,
            outlet=each.source.outlet,
            article_id=each.source.article_id,
        )
        for each in found.sightings
        if each.match != "near"
    }
    timeline = sorted(appearances, key=lambda each: (each.published, each.article_id, each.speaker or ""))
    articles = len({each.article_id for each in timeline})
    days = [each.published for each in timeline] + ([claim.period.first] if claim.period else [])
    points: dict[Literal["spread", "recent", "alarming"], int] = {
        "spread": (articles >= _WIDESPREAD) + (articles >= 2 * _WIDESPREAD),
        "recent": any(abs(today - day) <= _RECENT for day in days),
        "alarming": 2 * bool(claim.hype) + min(2, len(ALARMING.intersection(words(claim.what)))),
    }
    total = sum(points.values())
    risk: Risk = "high" if total >= 3 else "medium" if total == 2 else "low"
    return Impact(
        risk=risk,
        factors=tuple(factor for factor, count in points.items() if count),
        warning=WARNING if risk != "low" and verdict != "TRUE" else None,
        articles=articles,
        more=bool(timeline) and not found.complete,
        timeline=tuple(timeline),
    )
