"""Two representatives of one name, told apart by the states that they sit for."""

from .groups import Group, commonest, dominant, grouped, tally
from .names import FORMER, Name

_LEAST_ARTICLES = 3
_LEAST_SHARE = 0.04
"""Below these, a second state is a misprint."""


def part_by_seat(group: Group) -> list[Group]:
    seats = tally((name for name in group.names if name.seat), lambda name: name.seat)
    real = [seat for seat, count in seats.items() if count >= max(_LEAST_ARTICLES, _LEAST_SHARE * seats.total())]
    if len(real) < 2:
        return [group]
    main = commonest(seats)
    seated = grouped(group.names, lambda name: name.seat)
    parts = {seat: Group([], group.qualifier if seat == main else seat.replace(" ", "-")) for seat in sorted(real)}
    for name in group.names:
        sitting = dominant({seat: _sitting(seated[seat], name.year) for seat in real}, 0.7)
        parts[name.seat if name.seat in parts else sitting or main].names.append(name)
    return list(parts.values())


def _sitting(names: list[Name], year: int) -> int:
    """Articles that show the seat as held, among names that were in use in that year."""
    return sum(
        name.articles
        for name in names
        if not name.office.startswith(FORMER) and (name.first or "")[:4] <= str(year) <= (name.last or "")[:4]
    )
