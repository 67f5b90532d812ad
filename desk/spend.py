"""The daily cap on what an archive spends on models. All workers share one count."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from ..core.dates import utc_now
from ..graph.keys import key
from ..graph.store import Store

if TYPE_CHECKING:
    from ..language.claude import ModelReply

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelCall:
    """One call, as a receipt records it."""

    task: str
    model: str
    failure: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cut: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Spend:
    tokens_today: int
    daily_cap: int


@dataclass(frozen=True, slots=True)
class Budget:
    store: Store
    daily_tokens: int

    def today(self) -> Spend:
        rows = self.store.read("desk/spend", key=self._key(utc_now()[:10]))
        return Spend(tokens_today=sum(row["tokens"] for row in rows), daily_cap=self.daily_tokens)

    def call(self, task: str, model: str, ask: "Callable[[], ModelReply[T]]") -> tuple[T | None, ModelCall]:
        """What the model gave, or None if it failed or the day's tokens are spent."""
        if self.today().tokens_today >= self.daily_tokens:
            return None, ModelCall(task=task, model=model, failure="daily_cap")
        reply = ask()
        if tokens := reply.input_tokens + reply.output_tokens:
            day = utc_now()[:10]
            self.store.write("desk/add_spend", key=self._key(day), day=day, tokens=tokens)
        return reply.value, ModelCall(
            task=task,
            model=reply.model,
            failure=reply.failure,
            input_tokens=reply.input_tokens,
            output_tokens=reply.output_tokens,
            cut=reply.cut,
        )

    def _key(self, day: str) -> str:
        return key(self.store.archive, "spend", day)
