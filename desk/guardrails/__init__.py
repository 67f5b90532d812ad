"""Guardrails: rules for one kind of publisher, which run only in their verticals and where their tools are."""

import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ...core.errors import InputError
from ...core.settings import Settings
from ...core.terms import words
from .crime import CRIME_ACCUSATION
from .figures import FIGURES_FROM_QUERY
from .private_data import PRIVATE_DATA
from .rule import EVERY_VERTICAL, Guardrail, Proposal

__all__ = ["Firing", "Guardrail", "Guardrails", "Proposal", "Status"]

TOOLS = ("desk", "query")
"""The editors' queue, and the typed research queries."""
_SHIPPED = (PRIVATE_DATA, CRIME_ACCUSATION, FIGURES_FROM_QUERY)


class PhraseRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A publisher's guardrail that needs no Python."""

    name: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
    verticals: Annotated[tuple[str, ...], Meta(min_length=1)]
    phrases: Annotated[tuple[Annotated[str, Meta(pattern=r"[^\W_]")], ...], Meta(min_length=1)]
    action: Literal["refuse", "hold", "instruct"]
    tools: tuple[str, ...] = ()
    text: str = ""
    """The refusal, or the instruction."""

    def __post_init__(self) -> None:
        if self.action != "hold" and not self.text:
            raise ValueError(f"a rule that is to {self.action} needs `text`")

    def guardrail(self) -> Guardrail:
        phrases = [f" {' '.join(words(phrase))} " for phrase in self.phrases]

        def fires(action: str, text: str) -> bool:
            return action == self.action and any(map(f" {' '.join(words(text))} ".__contains__, phrases))

        return Guardrail(
            name=self.name,
            purpose=f"The publisher's rule: {self.action} on {', '.join(self.phrases)}.",
            verticals=self.verticals,
            tools=self.tools,
            refuses=lambda question: fires("refuse", question),
            refusal=self.text,
            instructs=lambda question: fires("instruct", question),
            instruction=self.text,
            holds=lambda proposal: fires("hold", proposal.text),
        )


class GuardrailSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    vertical: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*$")] = "news"
    tools: tuple[str, ...] = TOOLS
    rules: tuple[PhraseRule, ...] = ()
    python: tuple[str, ...] = ()
    """Each is "module:NAME" of a `Guardrail`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    name: str
    active: bool
    why: str
    purpose: str


@dataclass(frozen=True, slots=True)
class Firing:
    guardrail: str
    action: Literal["refused", "instructed", "held"]
    instruction: str | None = None


class Guardrails:
    """An archive's guardrails. A faulty configuration raises here, before any question is taken."""

    def __init__(self, settings: Settings, archive: str) -> None:
        chosen = settings.section("guardrails", GuardrailSettings, archive)
        try:
            known = [*_SHIPPED, *(rule.guardrail() for rule in chosen.rules), *map(_imported, chosen.python)]
            _check(chosen, known)
        except ValueError as error:
            message = f"{settings.home / 'saidwhen.toml'}, table [guardrails] of {archive}: {error}."
            raise InputError(f"{message} See docs/archives.md.", code="bad_setting") from error
        self.statuses = [_status(guardrail, chosen) for guardrail in known]
        self._active = [guardrail for guardrail, status in zip(known, self.statuses, strict=True) if status.active]

    def refusing(self, question: str) -> Guardrail | None:
        return next((guardrail for guardrail in self._active if guardrail.refuses(question)), None)

    def instructions(self, question: str) -> list[Firing]:
        return [Firing(each.name, "instructed", each.instruction) for each in self._active if each.instructs(question)]

    def holding(self, proposal: Proposal) -> Iterator[Firing]:
        for guardrail in self._active:
            echoed = guardrail.instruction and guardrail.instruction in proposal.text
            if echoed or guardrail.holds(proposal):
                yield Firing(guardrail.name, "held")


def _imported(name: str) -> Guardrail:
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise ValueError(f"{name} cannot be imported ({error})") from error
    if not isinstance(found, Guardrail):
        raise ValueError(f"{name} is not a Guardrail")
    return found


def _check(chosen: GuardrailSettings, known: list[Guardrail]) -> None:
    names = [guardrail.name for guardrail in known]
    for owner, tools in [("`tools`", chosen.tools), *((guardrail.name, guardrail.tools) for guardrail in known)]:
        if missing := [tool for tool in tools if tool not in TOOLS]:
            raise ValueError(f"{owner} names the missing tool {missing[0]!r}; the tools are {' and '.join(TOOLS)}")
        if names.count(owner) > 1:
            raise ValueError(f"two guardrails are called {owner}")


def _status(guardrail: Guardrail, chosen: GuardrailSettings) -> Status:
    fits = EVERY_VERTICAL in guardrail.verticals or chosen.vertical in guardrail.verticals
    lacking = [tool for tool in guardrail.tools if tool not in chosen.tools]
    why = f"for {', '.join(guardrail.verticals)}; this archive is {chosen.vertical}"
    if fits and guardrail.tools:
        why += f", {'but lacks' if lacking else 'and has'} the tool {', '.join(lacking or guardrail.tools)}"
    return Status(name=guardrail.name, active=fits and not lacking, why=why, purpose=guardrail.purpose)
