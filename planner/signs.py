"""Signs in a speaker's words that they state a position, or lean on words that are not shown."""

import re

YEAR = re.compile(r"\b(?:19|20)\d\d\b")
FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b")
POSITION = re.compile(
    r"""\b(?:(?:i|we)(?:['’](?:m|re|ve|ll|d)|\s(?:am|are|have|will|would))?
          (?:\s(?:do|don['’]t|not|still|strongly|also|always|never))*
          \s(?:believe|think|support|oppose|favou?r|want|need|urge|vote|voted|agree|disagree|intend|refuse|against|for
             |committed|opposed|prepared|wrong|changed)
       |should|shouldn['’]t|must|ought|(?:have|has|got|need|needs|time)\sto|cannot|can['’]t|won['’]t|will\snot
       |is\s(?:wrong|right|a\smistake)|my\s(?:view|position|mind))\b""",
    re.IGNORECASE | re.VERBOSE,
)
LEANS_ON_CONTEXT = re.compile(
    r"\W*(?:and|but|so|because|well|yes|yeah|no,|oh|that|this|it|he|she|they|those|these|which)(?!\w)|[-•]", re.I
)
# Only the speaker's own voice counts: "her support for the bill" and "make no mistake" take no side.
_I = r"\b(?:i|we)(?:['’](?:m|re|ve|ll)|\s(?:am|are|have|will|must|should|do|still|also|remain|\w+ly))*\s"
_IT_IS = r"\b(?:is|was|be|as)\s(?:an?\s)?(?:very\s|\w+ly\s)?"
_BAD = "bad|terrible|flawed|disastrous|dangerous|misguided|reckless|unconstitutional|shameful|cruel"
LEANING = {
    "against": re.compile(
        rf"""{_I}(?:oppose|opposed|against|reject|condemn|vote[d]?\s(?:no|against)|(?:can|do|will)(?:\s?not|['’]t)\ssupport)
            |{_IT_IS}(?:{_BAD}|wrong|mistake|disaster)\b|\b(?:this|the|an?)\s(?:{_BAD})\b""",
        re.IGNORECASE | re.VERBOSE,
    ),
    "for": re.compile(
        rf"""{_I}(?:support|supported|favou?r|in\sfavou?r|proud|welcome|applaud|endorse|vote[d]?\s(?:yes|for))\b
            |{_IT_IS}(?:the\sright\s(?:thing|step|decision)|good\s(?:for|deal|idea))""",
        re.IGNORECASE | re.VERBOSE,
    ),
}
LEANING_WORDS = {
    "against": f"oppose reject condemn wrong mistake disaster {_BAD.replace('|', ' ')}",
    "for": "support favor favour proud welcome applaud endorse",
}
QUOTES_ANOTHER = re.compile(r"\b(?:he|she|they) (?:said|says)\b")
TURNS_AROUND = re.compile(r"\W*(?:but|however|yet|instead|no|not|wrong|nonsense|well|in fact|unless|except)\b", re.I)
CHANGE_OF_MIND = re.compile(
    r"""\b(?:i\swas\swrong|changed?\smy\s(?:mind|position|view)|i\s(?:used\sto|once|no\slonger)\s\w+
          |i(?:['’]ve|\shave)\s(?:evolved|come\s(?:a?round|to\s(?:believe|see|the\s(?:view|conclusion))))
          |i\s(?:regret|apologi[sz]e)|i(?:['’]m|\sam)\ssorry)\b""",
    re.IGNORECASE | re.VERBOSE,
)
