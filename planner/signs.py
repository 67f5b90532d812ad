"""Signs in a speaker's words that they state a position, or lean on words that are not shown."""

import re

POSITION = re.compile(
    r"""\b(?:(?:i|we)(?:['’](?:m|re|ve|ll|d)|\s(?:am|are|have|will|would))?
          (?:\s(?:do|don['’]t|not|still|strongly|also|always|never))*
          \s(?:believe|think|support|oppose|favou?r|want|need|urge|vote|voted|agree|disagree|intend|refuse|against|for
             |committed|opposed|prepared|wrong|changed)
       |should|shouldn['’]t|must|ought|(?:have|has|got|need|needs|time)\sto|cannot|can['’]t|won['’]t|will\snot
       |is\s(?:wrong|right|a\smistake)|my\s(?:view|position|mind))\b""",
    re.IGNORECASE | re.VERBOSE,
)
LEANS_ON_CONTEXT = re.compile(r"\W*(?:and|but|so|because|well|that|this|it|he|she|they|those|these|which)\b", re.I)
LEANING = {
    "against": re.compile(
        r"\b(?:oppos|against|reject|wrong|mistake|disaster|veto|bad |vote no|not support|kill)", re.I
    ),
    "for": re.compile(r"(?<!not )(?<!n['’]t )\b(?:support|favou?r|proud|welcome|vote (?:yes|for)|right thing)", re.I),
}
TURNS_AROUND = re.compile(r"\W*(?:but|however|yet|instead|no|not|wrong|nonsense|well|in fact|unless|except)\b", re.I)
CHANGE_OF_MIND = re.compile(
    r"""\b(?:i\swas\swrong|changed?\smy\s(?:mind|position|view)|i\s(?:used\sto|once|no\slonger)\s\w+
          |i(?:['’]ve|\shave)\s(?:evolved|come\s(?:a?round|to\s(?:believe|see|the\s(?:view|conclusion))))
          |i\s(?:regret|apologi[sz]e)|i(?:['’]m|\sam)\ssorry)\b""",
    re.IGNORECASE | re.VERBOSE,
)
