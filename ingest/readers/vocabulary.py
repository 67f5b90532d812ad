"""Publishers' words for an item's state and genre."""

import re
import unicodedata
from collections.abc import Iterable

from ...core.articles import Genre


def plain(word: str) -> str:
    """ "Publish Date", "publish_date" and "publishDate" are one name."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word)).casefold()


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A story behind a paywall is published all the same.
PUBLIC = words(
    "publish published public usable live active online released final corrected updated visible ok 200 true yes 1 "
    "free members paid premium subscribers metered"
)
EMBARGOED = words("embargo embargoed")
NOT_PUBLIC = words(
    "draft autodraft pending pendingreview review inreview private protected password passwordprotected hidden "
    "notpublic internal unpublished unpublish offline inactive future scheduled trash trashed deleted removed "
    "withheld hold held canceled cancelled withdrawn retracted killed kill spiked recalled rejected expired false no 0"
)
NO = words("false no n f 0 0.0 none null nan n/a off") | {""}

# The first that fits wins, so that a sponsored interview is never evidence.
_GENRES: dict[Genre, frozenset[str]] = {
    "sponsored": words(
        "sponsored sponsoredcontent sponsoredpost sponsoredposts sponsorcontent advertorial advertisement paidpost "
        "paidcontent partnercontent brandedcontent nativeadvertising advertisercontentarticle advertisersupplied"
    ),
    "satire": words("satire satirical parody spoof satiricalarticle"),
    "opinion": words(
        "opinion opinions oped opeds editorial editorials column columns columnists comment commentary letters "
        "letterstotheeditor opinionnewsarticle"
    ),
    "interview": words("interview interviews qa qanda questionandanswersession pressconference"),
    "speech": words("speech speeches remarks"),
    "release": words("release releases pressrelease pressreleases mediarelease newsrelease mediastatement"),
    "news": words("news reportagenewsarticle"),
}


def genre_of(labels: Iterable[str]) -> Genre | None:
    """A label may be a path, an address or a list: "/opinion/letters", "News, Sponsored"."""
    names = {plain(part) for text in labels for part in re.split(r"[/,;|>:]", text)}
    return next((genre for genre, known in _GENRES.items() if names & known), None) if names else None
