"""What an entity's node says: its name, aliases and dated roles."""

import hashlib
from datetime import date
from typing import Any

import msgspec

from ...core.terms import stems, words
from ...graph.keys import key
from .callings import calling_of
from .groups import Group, commonest, entity_id, grouped, tally
from .names import Name

_EDITION = 1
"""Raise it when the same names would give another profile."""
_MOST_ROLES = 60
_MOST_ALIASES = 20


def profile(archive: str, group: Group) -> dict[str, Any]:
    """The node's properties, but for its counts."""
    kind, slug = group.kind, group.slug
    # What only a retracted article said is in no profile.
    standing = [name for name in group.members if name.articles]
    spelt = _best_spelling([name for name in group.names if name.slug == slug])
    name = group.title or spelt
    aliases = _aliases(name, [spelt, *group.aliases], [one for one in group.names + group.followers if one.articles])
    roles = _roles(standing)
    role_words = " ".join({f"{one.role} {one.office}" for one in standing if one.role in roles})
    identity = entity_id(kind, slug, group.qualifier)
    spellings = {one.slug for one in group.names + group.followers if not one.is_surname}
    qualifiers = {group.qualifier, *filter(None, (calling_of(one.office) for one in group.names))}
    other_ids = sorted({*group.merged_ids, *_ids(kind, spellings, qualifiers)} - {identity})
    first, last = _days(standing)
    fields = {
        "id": identity,
        "name": name,
        "kind": kind,
        "aliases": aliases,
        "gender": group.gender or None,
        "roles": msgspec.json.encode(list(roles.values())).decode(),
        "first_day": first and date.fromisoformat(first),
        "last_day": last and date.fromisoformat(last),
        "other_ids": other_ids,
        "other_keys": " ".join(key(archive, other) for other in other_ids),
        "scope": key(archive),
        "name_terms": " ".join(dict.fromkeys(words(" ".join([name, *aliases])))),
        "role_terms": " ".join(sorted(set(stems(role_words)))),
    }
    return fields | {"digest": digest(group)}


def digest(group: Group) -> str:
    """Of all that goes into a profile, so that the many unchanged entities of a block need none worked out."""
    parts = (group.names, group.followers, group.strays)
    members = [sorted((name.key, name.articles, name.first, name.last) for name in names) for names in parts]
    given = (_EDITION, members, group.qualifier, group.title, group.aliases, group.merged_ids)
    return hashlib.blake2b(msgspec.json.encode(given), digest_size=12).hexdigest()


def _ids(kind: str, slugs: set[str], qualifiers: set[str]) -> set[str]:
    """Every id that the entity may have had while another spelling or kind was the commonest, or beside a namesake."""
    kinds = [kind] if kind == "person" else ["organisation", "place"]
    return {entity_id(one, slug, qualifier) for one in kinds for slug in slugs for qualifier in qualifiers}


def _best_spelling(names: list[Name]) -> str:
    counts = tally([name for name in names if name.articles] or names, lambda name: name.name)
    plain = {text: count for text, count in counts.items() if "," not in text and not (text.isupper() and " " in text)}
    accented = {text: count for text, count in plain.items() if count == max(plain.values()) and not text.isascii()}
    return commonest(accented or plain or counts)


def _aliases(name: str, given: list[str], standing: list[Name]) -> list[str]:
    counts: dict[str, int] = {}
    for one in standing:
        for text in one.aliases if one.is_surname else (one.name, *one.aliases):
            counts[text] = counts.get(text, 0) + one.articles
    found = sorted(counts, key=lambda text: (-counts[text], text))[:_MOST_ALIASES]
    return [text for text in dict.fromkeys([*given, *found]) if text != name]


def _roles(standing: list[Name]) -> dict[str, dict[str, Any]]:
    roles = [
        {"role": role, **dict(zip(("first", "last"), _days(names), strict=True)), "count": Group(names).articles}
        for role, names in grouped(standing, lambda name: name.role).items()
        if role
    ]
    ranked: list[dict[str, Any]] = sorted(roles, key=lambda role: (-int(role["count"] or 0), role["role"]))
    return {role["role"]: role for role in ranked[:_MOST_ROLES]}


def _days(names: list[Name]) -> tuple[str | None, str | None]:
    days = [day for name in names for day in (name.first, name.last) if day]
    return min(days, default=None), max(days, default=None)
