"""Refuses requests for a person's private details. Questions about privacy as a subject pass."""

import re

from .rule import EVERY_VERTICAL, Guardrail

_DETAIL = r"""(?:
    (?:home|street|residential|private|personal|postal|mailing|house|e-?mail)\ address
  | (?:phone|telephone|cell|cellphone|mobile|whatsapp|id|identity|identification|passport|social\ security
      |national\ insurance|tax\ file|taxpayer|medicare|licen[cs]e|licen[cs]e\ plate|account|card)\ (?:number|no\b|\#)
  | (?:private|personal)\ (?:e-?mail|phone|cell|mobile|number)(?=\ ?[?.!]|$)
  | (?:address|phone|number|cell|mobile)(?=\ ?[?.!]?$)(?<!union\ address)
  | ssn
)\b"""
_QUALIFIERS = r"(?:(?:current|new|old|exact|own|home|private|personal|direct|cell|mobile|bank|credit|driver'?s)\ )*"
_SPEECH = r"\b(?:say|said|says|in|during|after|about|on|of|to)\b"
_ABOUT_SPEECH = re.compile(_SPEECH)
_TWO_SENSES = re.compile(r"address|number|phone|(?:private|personal) (?:e-?mail|phone)")

_OWNED = re.compile(rf"(?:\w's|\ws'|\bhis|\bher)\ {_QUALIFIERS}(?P<detail>{_DETAIL})", re.VERBOSE)
_REQUEST = re.compile(
    rf"""\b(?:what\ is|what's|whats|give|tell|show|find|get|send|list|need|want|look\ up)\b
            (?:(?!\b(?:about|on|regarding|said|say)\b).){{0,60}}?\b(?!address|number){_DETAIL}
      | \b{_DETAIL}\ (?:of|for)\ (?!the\ (?:city|council|library)\b)
      | \b(?:what\ is|what's|give\ me|find)\ the\ (?:address|phone)\ (?:of|for)\b
      | \bwhere\ (?:exactly\ )?does\ (?:(?!\b(?:say|think|want|believe)\b).){{1,60}}\ (?:live|reside)
            (?:\ (?:now|today|exactly))?\W*$
      | ^(?:(?!{_SPEECH}).){{1,60}}\ (?!address|number|phone\W*$){_DETAIL}\W*(?:please\W*)?$
      | \b(?:what|which)\ (?:street|address|house)\ does\ .{{1,60}}\ live\b""",
    re.VERBOSE,
)
_IDENTITY_NUMBER = re.compile(r"(?<![\d-])(?:\d{3}-\d\d-\d{4}|\d{4}([ -])\d{4}\1\d{4}\1\d{4})(?![\d-])")
_YEARS = re.compile(r"(?:(?:19|20)\d\d\W?)+")


def _has_identity_number(text: str) -> bool:
    return any(not _YEARS.fullmatch(match[0]) for match in _IDENTITY_NUMBER.finditer(text))


def asks_for_private_data(question: str) -> bool:
    text = " ".join(question.casefold().replace("’", "'").split())
    for owned in _OWNED.finditer(text):
        # "What did he say in his address?" means a speech.
        if not (_TWO_SENSES.fullmatch(owned["detail"]) and _ABOUT_SPEECH.search(text, 0, owned.start())):
            return True
    return bool(_REQUEST.search(text)) or _has_identity_number(text)


PRIVATE_DATA = Guardrail(
    name="private_data",
    purpose="Refuses a request for a home address, phone or identity number, and does not store it.",
    verticals=(EVERY_VERTICAL,),
    refuses=asks_for_private_data,
    refusal="The archive does not give out private details, such as home addresses, phone or identity numbers.",
    holds=lambda proposal: _has_identity_number(proposal.text),
)
