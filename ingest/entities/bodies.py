"""Which names of organisations and places, all with the same initials, mean the same one."""

from .groups import Group, dominant, grouped
from .names import Name
from .spellings import body_name

# One stray story must not decide what widely used initials stand for.
_LEAST_SHARE_SPELT_OUT = 0.02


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
