"""A verdict in words. They are made of stored names and dates, and never repeat the claim."""

from ...core.dates import Period, spell
from ...graph.sources import Coverage
from ...planner.facts import count, listed, spell_period
from .intake import Claim
from .verifier import Outcome

_NOT_FALSE = "That does not show that the claim is false."
_TEXTS = {
    "said": "According to this archive, {speaker} said this{when}.",
    "reported": "According to this archive, {outlet} reported this on {published}.",
    "was_said": "According to this archive, {speaker} did say this{when}.",
    "misattributed": "In this archive these words are those of {speaker}{when}, not of {claimed}.",
    "misdated": "According to this archive, {speaker} said this{when}, not in the time claimed.",
    "wrong_figure": "The archive has these words with another figure, in {outlet} of {published}.",
    "outranked": "One source bears the claim out, but {outlet}, which has more authority here, reports it otherwise.",
    "figures_disagree": "Sources of equal authority give these words with different figures.",
    "speakers_disagree": "Sources of equal authority give these words to different speakers.",
    "needs_context": "The words are in a remark by {speaker}, but the claim leaves out or changes what bears on "
    "their sense. Read the source.",
    "not_reported_as_fact": "The words are in the archive, but not as a whole sentence that a news report vouches for.",
    "date_differs": "The archive has these words{when}. It does not show whether they belong to the time claimed too.",
    "date_unsure": "The archive has these words, but does not date them surely enough to confirm the time claimed.",
    "setting_unproved": "The archive has these words, but not all that the claim says of their setting or subject.",
    "role_differs": "{speaker} said this{when}, but the archive does not give them the title that the claim does.",
    "ambiguous_name": "{speaker} said this{when}, but the name could mean {choices}. Give the full name.",
    "spokesperson": "The words are those of {speaker}, who may have spoken for {claimed}.",
    "speaker_unsure": "The archive has these words, but does not show surely whether they are those of {claimed}.",
    "common_wording": "The archive does not have these words from {claimed}. They are too common, or too often "
    "repeated, to be traced to one remark.",
    "wording_differs": "The archive has words close to these, but not the same. The differences are marked.",
    "no_proof": f"The archive has related passages, but none with these words. {_NOT_FALSE}",
    "no_evidence": f"Nothing like these words was found. {_NOT_FALSE} {{coverage}}",
    "outside_archive": "The claim is dated outside this archive's coverage, so it cannot be checked here. {coverage}",
    "thin_coverage": "The claim is dated outside this archive's coverage: it has only stray articles of that time.",
    "empty_archive": "This archive holds no articles yet.",
    "unknown_person": "The claim names no one speaker whom this archive knows. Who said it? Give a full name.",
    "missing_speaker": "Who is supposed to have said this, and when? Add a name.",
    "missing_words": "What is supposed to have been said? Give the words, as in: NAME said in 2016 that …",
    "unclear_claim": "It is not clear what is claimed. Put it as: NAME said in 2016 that …",
    "denial_unprovable": "An archive can show that words were said, but never that they were not.",
}


def explain(claim: Claim, outcome: Outcome, coverage: Coverage) -> str:
    names = list(dict.fromkeys(each.speaker.name for each in claim.named.candidates))
    values = {"claimed": "".join(names[:1]), "choices": listed(names, "or"), "coverage": ""}
    if coverage.first and coverage.last:
        span = spell_period(Period(coverage.first, coverage.last))
        values["coverage"] = f"The archive holds {count(coverage.articles, 'article')}, published {span}."
    if sighting := outcome.deciding:
        statement, published = sighting.statement, spell(sighting.source.published.isoformat())
        when = f", as reported on {published}"
        if statement and statement.said_on and statement.date_basis == "stated":
            when = f" {'on' if len(statement.said_on) == len('2014-03-12') else 'in'} {spell(statement.said_on)}"
        values |= {
            "speaker": sighting.speaker.name if sighting.speaker else "an unnamed speaker",
            "outlet": sighting.source.outlet or "an article",
            "published": published,
            "when": when,
        }
    return _TEXTS[outcome.reason].format_map(values).strip()
