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
QUOTES_ANOTHER = re.compile(r"\b(?:he|she|they) (?:said|says)\b")
TURNS_AROUND = re.compile(r"\W*(?:but|however|yet|instead|no|not|wrong|nonsense|well|in fact|unless|except)\b", re.I)
CHANGE_OF_MIND = re.compile(
    r"""\b(?:i\swas\swrong|changed?\smy\s(?:mind|position|view)|i\s(?:used\sto|once|no\slonger)\s\w+
          |i(?:['’]ve|\shave)\s(?:evolved|come\s(?:a?round|to\s(?:believe|see|the\s(?:view|conclusion))))
          |i\s(?:regret|apologi[sz]e)|i(?:['’]m|\sam)\ssorry)\b""",
    re.IGNORECASE | re.VERBOSE,
)
