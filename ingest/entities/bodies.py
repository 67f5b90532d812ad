"""Which names of organisations and places, all with the same initials, mean the same one."""

from .groups import Group, dominant, grouped
from .names import Name
from .spellings import body_name, person_name

# One stray story must not decide what widely used initials stand for.
_LEAST_SHARE_SPELT_OUT = 0.02
_FAR_BETTER_KNOWN = 30


def without_surnames(groups: list[Group], persons: list[Group]) -> list[Group]:
    """Where a few stories have taken a far better known person for an organisation, their names go to the person."""
    for body in groups:
        bare = [name for name in body.names if name.kind == "organisation" and _is_one_word(name.name)]
        if bare and not (body.qualifier or body.followers):
            bearers = {one: one.articles for one in persons if person_name(one.names[0].name).last == bare[0].slug}
            person = dominant(bearers, 0.85)
            if person and bearers[person] >= _FAR_BETTER_KNOWN * max(1, body.articles):
                person.strays += bare
                body.names = [name for name in body.names if name not in bare]
    return [body for body in groups if body.names]


def _is_one_word(name: str) -> bool:
    return " " not in name and not name.isupper()


def bodies(names: list[Name]) -> list[Group]:
    groups = {slug: Group(same) for slug, same in grouped(names, lambda name: name.slug).items()}
    initials = next((slug for slug, group in groups.items() if body_name(group.names[0].name).is_initials), None)
    if initials:
        explained = {
            slug: sum(name.articles for name in group.names if initials in (body_name(a).slug for a in name.aliases))
            for slug, group in groups.items()
            if slug != initials
        }
        meant = dominant(explained, 0.8)
        if meant and groups[meant].articles >= _LEAST_SHARE_SPELT_OUT * groups[initials].articles:
            groups[meant].followers += groups.pop(initials).names
    return list(groups.values())
