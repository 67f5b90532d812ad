"""The closed word lists of a claim check."""

from ...gate.lexicon import NEUTRAL_VERBS, OCCASIONS, SPEECH_VERBS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# After these, the words are the speaker's own view. After any other verb ("denied", "joked") they may not be.
ASSERTING = frozenset(verb for verb in NEUTRAL_VERBS if " " not in verb) | _set(
    """say saying state states tell tells told write writes wrote written tweet tweets tweeted post posted claim
    claims claimed declare declares argue argues argued insist insists insisted admit admits admitted acknowledged
    conceded announce announces announced asserted add adds added warn warns warned promise promises promised
    pledge pledged vow vows vowed maintained contended stressed emphasized emphasised replied responded confirmed
    testified predicted complained boasted concluded continued notes explains proclaimed"""
)
VERBS = (
    ASSERTING
    | SPEECH_VERBS
    | _set("call calls deny denies describe labeled labelled praised criticized criticised dismissed blamed")
)
ALSO_NOUNS = _set("state post claim call tweet promise pledge vow note")
TAKES_LISTENER = _set("tell tells told")

NEGATIONS = _set("not no never none nobody nothing neither nor without hardly")
HYPOTHETICAL = _set(
    """if whether unless would could should might may will must wish wishes falsely wrongly fake false untrue myth
    hoax lie lied almost nearly denies denied deny refused refuses misquoted"""
)
# Words left out of a sentence may govern the words that were kept.
GOVERNING = NEGATIONS | _set(
    """if whether unless until when once only except provided assuming though although or suppose imagine say
        says said saying claim claims claimed tell tells told argue argues think thinks thought believe believes
        doubt doubts doubted deny denies denied reject rejects rejected dispute disputed dismissed idea notion
        suggestion myth false falsely wrong untrue lie nonsense joking kidding joked critics opponents"""
)
PREPOSITIONS = _set(
    "in on at during to of about for with from by before after while via regarding against near over under like as"
)
SUBJECTS = _set("i we you he she it they there that this")
FINITE = _set("is are was were am will would has have had do does did can could should must")

# These add nothing that an archive could confirm or refute.
FRAME_FILLER = (
    _set(
        """once really actually ever reportedly allegedly supposedly apparently famously publicly openly literally
        previously recently back quoted quote quotes words word exact following saying speaking talking asked
        reporters reporter journalists public remarks comments record year time source according mr mrs ms dr
        went put believe heard true early late"""
    )
    | frozenset(word for occasion in OCCASIONS for word in occasion.split())
    | ASSERTING
)
AIDES = _set(
    """spokesman spokeswoman spokesperson aide adviser advisor lawyer counsel surrogate staffer strategist
    communications press campaign office agent publicist"""
)
ABSOLUTES = _set(
    """all always never every everyone everybody everything none nobody nothing only entire entirely completely
    totally absolutely definitely forever guaranteed proven"""
)
ALARMING = _set(
    """poison poisoned toxic deadly kill killed killing dead death die dying attack bomb terror terrorist invasion
    outbreak epidemic evacuate evacuation emergency panic riot riots collapse catastrophe disaster rigged stolen
    hoax conspiracy coverup banned confiscate contaminated"""
)
