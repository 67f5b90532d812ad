"""In finance, a writer may neither work a figure out nor put one in its own words."""

import re

from .rule import Guardrail

_ASKS_FOR_FIGURES = re.compile(
    r"[$£€¥%]|\b(?:how (?:much|many)|totals?|sum|average|growth|rates?|prices?|costs?|revenues?|profits?|earnings"
    r"|margins?|sales|dividends?|yields?|forecasts?|guidance|per ?cent(?:age)?|figures?)\b",
    re.IGNORECASE,
)
_FIGURE = re.compile(
    r"[$£€¥%]|\d[.,]\d|\b(?:per ?cent|basis points?|[mb]illion|trillion|doubled?|tripled?|halved?)\b", re.IGNORECASE
)

FIGURES_FROM_QUERY = Guardrail(
    name="figures_from_query",
    purpose="Tells a model writer to take figures from queries alone, and holds a paraphrase that has a figure.",
    verticals=("finance",),
    tools=("query",),
    instructs=lambda question: bool(_ASKS_FOR_FIGURES.search(question)),
    instruction=(
        "Give a figure only by repeating a computed fact, or inside a source's own words. "
        "Never add, compare, convert or round figures yourself."
    ),
    holds=lambda proposal: any(_FIGURE.search(sentence) for sentence in proposal.paraphrases),
)
