"""Take the shouting, and the asking, from around a claim. Nothing within quotation marks is touched."""

import re

_LOUD = r"""(?:shocking(?:\ news|\ truth|\ video)?|breaking(?:\ news)?|urgent|exposed|bombshell|wow|omg|wtf|alert|viral
    |unbelievable|incredible|outrageous|exclusive|leaked|just\ in|must[\ -](?:see|read|watch|share)|scandal|warning
    |confirmed|revealed|insane|disgusting|look|watch|wake\ up(?:\ people|\ sheeple)?|fwd?|rt
    |you\ won['’]?t\ believe(?:\ this|\ it)?|they\ don['’]?t\ want\ you\ to\ (?:know|see)(?:\ this)?
    |(?:please\ )?(?:share|retweet|repost|forward)(?:\ (?:this|it|now|widely|everywhere))*
        (?:\ (?:before|with|to|if)\ [\w'’\ ]{1,40})?|spread\ the\ word|pass\ it\ on)"""
_SYMBOLS = r"[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff‼⁉]"
_LITTER = rf"(?:{_SYMBOLS}+|\#[^\W\d]\w*|https?://\S+)"
_OPENING = re.compile(
    rf"""(?:(?i:{_LOUD})\ ?(?:[!:?.,–—]+|-\ |(?={_SYMBOLS}))
    |(?=[A-Z]{{3}})(?i:{_LOUD})(?<=[A-Z]{{3}})(?=\ [A-Z]?[a-z“"])
    |[A-Z][A-Z'’\ ]{{1,40}}!+(?=\ .*[a-z])|{_LITTER})\ ?""",
    re.VERBOSE,
)
_CLOSING = re.compile(
    rf"""(?:(?:(?<=[.!?”"’])|(?<={_SYMBOLS}))\ (?i:{_LOUD})[!.?]*|\ ?{_LITTER}|(?<=[!?])[!?]+)$""", re.VERBOSE
)
_ASKING = re.compile(
    r"""(?:(?:please\ |can\ you\ )?(?:fact[\ -]?check|check|verify|claim|true\ or\ false)(?:\ this)?
        \ ?(?:[:?]|if|whether|that)
    |(?:is\ it|it\ is|it['’]s)\ (?:really\ )?(?:true|correct|the\ case)(?:\ that|[:,])?
    |(?:i|we)(?:\ have|['’]ve)?\ (?:just\ )?(?:heard|read|saw)(?:\ somewhere|\ online)?(?:\ that)?
    |did\ you\ know(?:\ that)?|apparently,?)\ """,
    re.IGNORECASE | re.VERBOSE,
)
_ASKING_AFTER = re.compile(
    r"""(?<=[.!?”"’]) (?:is (?:this|that|it) (?:true|real|right|correct)|true(?: or false)?|really)\?$""", re.IGNORECASE
)
_MOST_PIECES = 30


def calm(claim: str) -> tuple[str, tuple[str, ...]]:
    """The claim with single spaces and without its hype, and the hype."""
    text = " ".join(claim.split())
    hype: list[str] = []
    for _ in range(_MOST_PIECES):
        if found := _OPENING.match(text) or _CLOSING.search(text):
            hype.append(found[0].strip())
        elif not (found := _ASKING.match(text) or _ASKING_AFTER.search(text)):
            break
        text = (text[: found.start()] + text[found.end() :]).strip()
    return text, tuple(piece for piece in hype if not piece.startswith("http"))
