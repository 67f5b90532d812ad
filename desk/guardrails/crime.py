"""Sends an accusation of a specific crime against a named person to the desk.

It is narrow on purpose. Talk of crime as policy, name-calling ("a crook"), denials and the record of a court
(charged, convicted) are everyday news, and are published.
"""

import re

from .rule import Guardrail, Proposal

_OFFENCE = r"""(?:(?:a|an|the|voter|tax|bank|wire|election|insurance|securities|sexual|serious|federal|multiple)\ )*
    (?:fraud|perjury|murder|manslaughter|rape|treason|bribery|embezzlement|extortion|blackmail|arson|theft|forgery
      |assault(?!\ on)|crimes?|felony|felonies|money\ laundering|tax\ evasion|insider\ trading|child\ abuse
      |obstruction\ of\ justice)\b"""
_LOOT = r"(?:(?!\b(?:election|show|idea)\b)[\w’']+\ ){0,4}(?:[$£€]|(?:money|funds|cash|millions|thousands)\b)"
_VICTIM = (
    r"(?=\ (?:[A-Z]|(?:a|an|his|her|him|me|my|our|two|three|several|them)\b|the\ (?:girl|boy|wom[ae]n|m[ae]n|child)))"
)
_DEED = rf"""(?:
    (?:embezzl|defraud|brib|extort|blackmail|perjur|launder|molest|rap)(?:ed|ing)\b(?!\ (?:by|in|at|on)\b)
  | (?:murder|kidnapp|sexually\ assault|sexually\ abus)(?:ed|ing){_VICTIM}
  | (?:stole|stolen|stealing|pocketed|pocketing)\ {_LOOT}
  | (?:took|taken|takes|taking|accepted|accepting|paid|paying|solicited|soliciting)\ (?:[$£€\w,.]+\ ){{0,3}}?
        (?<!\bno\ )(?:bribes?|kickbacks?)\b
  | (?:forg|falsifi|falsify)(?:ed|ing)\ (?:\w+\ ){{0,3}}?(?:signatures?|documents?|records|cheques?|checks?|invoices?)\b
  | committ(?:ed|ing)\ {_OFFENCE}
  | (?:lied|lying)\ under\ oath | obstruct(?:ed|ing)\ justice
)"""
_OFFENDER = r"(?:murderer|rapist|embezzler|fraudster|arsonist|child\ molester|pa?edophile|sex\ offender|drug\ dealer)\b"
_WHO = r"(?P<who>\b[A-Z][\w’'-]*(?:\.?\ [A-Z][\w’'-]*){0,3}|\bs?he\b|\bhim\b|\bher\b)"
_ASIDE = r"(?:,\ [^,.“”\"]{1,60},|,?\ who)?"
_ADVERBS = r"(?:\ (?:has|had|have|been|also|then|personally|clearly|knowingly|allegedly|repeatedly|secretly|simply))*"

_ACCUSATIONS = [
    re.compile(pattern, re.VERBOSE)
    for pattern in (
        rf"{_WHO}{_ASIDE}(?:\ (?:is|was)(?=\ \w+ing\b))?{_ADVERBS}\ {_DEED}",
        rf"{_WHO}{_ASIDE}\ (?:is|was){_ADVERBS}\ (?:an?\ (?:(?!convicted)\w+\ )?{_OFFENDER}|guilty\ of\ {_OFFENCE})",
        rf"{_WHO}{_ASIDE}\ (?:is|was|has\ been|stands)\ accused\ of\ (?:having\ )?(?:{_DEED}|{_OFFENCE})",
        rf"\baccus(?:ed?|es|ing)\ (?:[a-z]+\ ){{0,3}}?{_WHO}{_ASIDE}\ of\ (?:having\ )?(?:{_DEED}|{_OFFENCE})",
        rf"\bcall(?:ed|s|ing)\ {_WHO}\ [“\"]?an?\ [“\"]?{_OFFENDER}",
    )
]
# Nearly every text fails this one scan, so the patterns above seldom run.
_HINT = re.compile(
    r"fraud|perjur|murder|slaughter|\brap(?:e|i[ns])|treason|brib|embezzl|extort|blackmail|arson|theft|forg[ei]|assault"
    r"|crime|felon|launder|evasion|insider|abus|obstruct|molest|kidnap|stole|steal|pocket|kickback|falsif|oath|ophile"
    r"|offender|dealer"
)
_NOT_ASSERTED = re.compile(
    r"(?:\b(?:if|whether|unless|den(?:y|ies|ied)|no (?:evidence|proof|sign)|(?:not|n[’']t) (?:true|think|believe|say)"
    r"|never (?:said|accused)|(?:convicted|jury found|court found))\b[^,.;“”\"]{0,30}|\b(?:not|never) )$",
    re.IGNORECASE,
)
_PRONOUNS = frozenset({"he", "she", "him", "her"})


def accuses_a_person(proposal: Proposal) -> bool:
    text = proposal.text
    if not _HINT.search(text):
        return False
    return any(
        not _NOT_ASSERTED.search(text[max(0, match.start() - 60) : match.start()] + _opening(match))
        and _names_a_person(match["who"], match[0], proposal)
        for pattern in _ACCUSATIONS
        for match in pattern.finditer(text)
    )


def _opening(match: re.Match[str]) -> str:
    """ "If Okafor" looks like a name, so a match's first word may be the condition."""
    return match[0].split(" ", 1)[0] + " " if match.start() == match.start("who") else ""


def _names_a_person(who: str, accusation: str, proposal: Proposal) -> bool:
    if who.casefold() in _PRONOUNS:
        spoken_of = {
            name
            for source in proposal.sources
            for statement in source.statements
            if accusation in source.words(statement.sentence)
            for name in statement.about
        }
        return any(map(proposal.is_person, spoken_of))
    # A title or a sentence's first word may stand before the name.
    return proposal.is_person(" ".join(who.split()[-2:]))


CRIME_ACCUSATION = Guardrail(
    name="crime_accusation",
    purpose="Holds an answer that accuses a named person of a specific crime.",
    verticals=("news",),
    tools=("desk",),
    holds=accuses_a_person,
)
