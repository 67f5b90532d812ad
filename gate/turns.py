"""Turns of speech by which one sentence governs its neighbour. They match lower-case text with straight marks."""

import re

from .prose import QUOTE


def _any(*choices: str) -> str:
    return f"(?:{'|'.join(choices)})"


def _opening(*choices: str) -> re.Pattern[str]:
    filler = "but|and|yet|well|oh|ok|okay|now|look|folks|of course|actually|frankly|sorry|however|except|that is"
    return re.compile(rf"(?:(?:{filler}),? ){{0,3}}{_any(*choices)}(?!\w)")


_CLAIM = _any(
    "claim|rumou?r|story|view|idea|argument|report|figure|number|allegation|accusation|charge|critic|people",
    "sentence|statement|assertion|post|tweet",
)
_THAT = _any("that|this|it|they|he|she|you|all of (?:that|this|it)", f"(?:that|this|those|these|the) (?:{_CLAIM})s?")
_IS = "(?:'s|'re|'d be| is| are| was| were| would be| proved| turn(?:ed|s) out(?: to be)?)"
_VERY = r"(?: (?:\w+ly|just|all|dead|flat|flat[- ]out|plain|quite|so|of course)){0,3}"
_OTHERS = _any(
    r"(?:some|many)(?: \w+){0,3}?|they|people|others|you|there are (?:those|some|people) who|conventional wisdom",
    "(?:the |my |our )?(?:critics?|opponents?|cynics|s[kc]eptics|naysayers|pundits|rivals?|other side)",
)
_SAY = "(?:say|said|tell|told|think|thought|believe|claim|argue|insist|suggest|hear|heard)s?"
_AND_NO_MORE = r"\W*$"

REBUTTAL = _opening(
    f"{_THAT}{_IS}{_VERY} (?:wrong|false|untrue|mistaken|nonsense|rubbish|baloney|hogwash|incorrect|lying)",
    rf"{_THAT}{_IS}{_VERY} an? (?:[\w-]+ )?(?:lie|myth|joke|hoax|fantasy|fiction|falsehood|fabrication)",
    f"{_THAT}{_IS}{_VERY}(?:n't| not){_VERY} (?:true|so{_AND_NO_MORE}|the case|the truth|correct|accurate)",
    f"{_THAT}{_IS}(?:n't| not) (?:my (?:view|position|words|opinion)|what (?:i|we) (?:think|believe|said))",
    f"{_THAT}{_IS} (?:their|his|her|my opponent's) (?:view|position|words|opinion|line|claim|argument|promise|story)",
    f"(?:at least,? )?(?:that|this)(?:, at least,)?{_IS},?(?: at least,?)? "
    + _any(rf"(?:what|how) {_OTHERS} (?:\S+ ){{0,3}}(?:{_SAY}|wants?|put)", "the (?:claim|myth|rumou?r|spin)"),
    r"(?:those|these) (?:are|were)(?:n't| not)? (?:my|his|her|their|\w+'s) words",
    "none of (?:that|this|it) (?:is|was) true|nothing could be f[ua]rther|or so|said no ?(?:one|body)",
    r"so (?:says?|claims?|goes|they say|the \w+ goes)",
    f"(?:not true|not so|not really|wrong|false|nonsense|rubbish|baloney|not|as if|yeah,? right){_AND_NO_MORE}",
    f"(?:(?:all )?lies|says who){_AND_NO_MORE}",
    "(?:no,? )?(?:i'm |i am |i was )?(?:just |only )?(?:kidding|joking|being sarcastic)",
    r"(?:i|we) (?:\w+ly )?(?:disagree|reject (?:that|this|it)|beg to differ|take (?:that|it) back|say no)",
    f"(?:i|we) (?:don't|do not|never) (?:agree|buy|believe|accept|said)(?: (?:with )?(?:that|it|this))?{_AND_NO_MORE}",
    f"(?:i|we)(?:'ll| will| would)? (?:never|not) (?:say|believe) (?:that|this){_AND_NO_MORE}",
    "(?:don't|do not) believe (?:it|that|them|a word)|scratch that",
    "excuse me,|i (?:meant|misspoke)|let me (?:rephrase|correct)|(?:that|this|it) (?:never happened|didn't happen)",
)
CONDITION = _opening(
    "(?:only|not) (?:if|when|once|after|unless|until)|if,? and only if|on (?:one|the) condition",
    # Without a comma there is no main clause, so the condition belongs to the sentence before.
    r"(?:if|unless|provided|providing|assuming|[as][so] long as|except|when hell|when pigs|over my dead)\b"
    "[^,]{0,60},?$",
)
ANSWER = _opening(
    "(?:no|nope|yes|never|hardly|absolutely|of course)(?= ?[,.!]|$)|not|no way|the answer",
    "(?:absolutely|certainly|probably|hell|of course),? not?|i (?:don't|do not) think|i think not|i doubt",
)
ASSENT = _opening(
    r"(?:i|we) (?:\w+ly )?(?:agree|concur|second that)|(?:i|we) couldn't agree|me,? too",
    "(?:so|neither|nor) (?:do|did|am) i",
    "(?:agreed|exactly|precisely|amen|likewise|same here)(?= ?[,.!]|$)",
    f"{_THAT}{_IS}{_VERY} (?:right|true|correct)",
)
SET_UP = _opening(
    rf"(?:i know (?:that )?)?{_OTHERS}(?:'ll|'ve| will| would| may| might| have| like to| keep| \w+ly)? {_SAY}",
    "it(?:'d| would| might) be (?:easy|tempting)",
    r"(?:i|we) could (?:\w+ ){0,3}?(?:say|tell|promise|pretend|claim)",
    "(?:i|we) (?:used to|once) (?:think|thought|believed?|say)",
)
TURN = re.compile(r"(?:but|yet|well|no(?=[,.])|however|in (?:fact|truth|reality)|the (?:truth|fact|reality)|i say)\b")
HANDS_OVER = _opening(
    r"picture (?:this|an?|the)|i (?:had an? (?:dream|nightmare) last|dream(?:ed|t) (?:last|that))",
    r".*\b(?:reads?|goes|went|says|said) (?:as follows|like this|the following)",
    "imagine|suppose|pretend|let's (?:say|suppose|pretend|imagine)",
    rf"(?:here's|here is|this is|you know|listen to) what (?:{_OTHERS}|he|she)\S* (?:\S+ ){{0,2}}{_SAY}[^,]{{0,20}}$",
    r"(?:their|his|her|my opponent's) (?:\w+ )?(?:message|argument|view|line|logic|claim|pitch|position) "
    rf"(?:is|was|goes|runs) (?:\w+ )?(?:simple|this|clear|as follows){_AND_NO_MORE}",
    rf".{{0,40}}\b(?:never|not|won't) (?:\w+ ){{0,3}}(?:say|tell you) (?:this|the following){_AND_NO_MORE}",
    r"(?:here's|here is|this is) (?:what|something) (?:i|you)(?:'ll| will| would| am|'m) (?:never|not)",
    rf"(?:my opponents?|they) ha(?:s|ve) (?:an?|one) (?:\w+ )?(?:plan|message|answer|solution|slogan){_AND_NO_MORE}",
    r".*\b(?:and i quote|let me (?:read|quote))",
    r".*\b(?:claim|rumou?r|allegation|myth|lie|falsehood|accusation|allege)s?:$",
)
UNMARKED_INNER_QUOTE = re.compile(r"\b(?:he|she|they) (?:said|says|say|told \w+|tells? \w+)(?: to me)?[,:] (?!')")
FIRST_PERSON = re.compile(r"\b(?:i|my)\b")

# The reporter's words around someone's account, which is not the outlet's own.
ACCOUNT_FOLLOWS = re.compile(
    _any(
        r"\b(?:laid|lays|set|sets|spelled|spelt) out (?:\S+ ){1,2}(?:accusation|allegation|case|claim|theory|charge)",
        r"\b(?:version|side) of (?:events|the story)|\b(?:story|theory|argument|thinking|rumou?r) (?:goes|went)\b",
        r"\b(?:alleges?|alleged|claims?|claimed) the following|^in (?:his|her|their|\S+'s) (?:telling|account|view)",
        r"^(?:the )?(?:claim|myth|rumou?r|fiction|allegation)s?(?::|$)",
        r"\b(?:an|the) earlier version of this|\bthe following (?:sentence|claim|allegation|accusation)",
    )
)
ACCOUNT_ENDS = _opening(
    f"(?:all of )?(?:that|this|those|these)(?:, at least,)?{_IS},?(?: at least,?| all)? "
    + _any(
        "according to",
        r"(?:what|how) (?:\S+ ){1,4}(?:say|said|claim|allege|tell|told)\w*",
        r"(?:the|among the|one of the|\S+'s) (?:\w+ )?(?:claim|allegation|accusation|charge|version|account|theory)s?",
    ),
    "at least,? according to",
)

# The reporter's words before a quote, after it, and in its own sentence.
STAGED = re.compile(
    _any(
        r"read(?:s|ing)? (?:aloud|out|from (?:\w+ ){0,2}\w+['’]s)|imitat|mimick|impersonat|parod(?:y|ied)\b",
        r"in (?:a|the) (?:\w+ )?s(?:kit|ketch)\b|actor play|fa(?:ke|bricated) quot",
    )
)
DISOWNED = re.compile(
    " "
    + _any(
        "(?:was|were|been) (?:only |just )?(?:joking|kidding|misquoted|a joke|being sarcastic|mimicking|imitating)",
        "misspoke|misattributed|never (?:said|uttered|wrote) (?:(?:that|it|this)[.,]|those words|any such)",
        r"(?:quote|quotation|remark|tweet|words)(?:, [^,]{1,60},)? (?:is|was|are|were|turned out to be|proved) "
        r"(?:\w+ )?(?:fake|fabricated|invented|made up|bogus|a hoax|misattributed)",
        "account (?:was|had been) (?:hacked|compromised|fake)",
        "denie[ds] (?:ever )?(?:saying|having said) (?:it|that|this)[.,]",
        "(?:retracted|withdrew|recanted|took back) (?:the|that|those|his|her) (?:remark|comment|claim|words)",
    )
)
_QUALIFYING_WORDS = _any(
    r"jok(?:ed|ingly|ing)|sarcastic\w*|mockingly|mimick\w+|misquot\w+|facetious\w*|in jest|tongue.in.cheek",
    r"played by|in (?:a|the) (?:\w+ )?(?:skit|sketch|spoof)|never (?:delivered|sent|gave)|pretend(?:ed|ing)",
    r"(?:summari[sz]ing|summing up|characteri[sz]ing|caricaturing|mocking|channell?ing|imagining) (?:\S+ ){0,2}?"
    r"(?:what|how|\w+['’]s?(?= (?:\w+ )?(?:plan|view|position|argument|message|stance|words|logic|attitude)))",
    "(?:denie[ds]|deny|accused of) (?:saying|having|telling|writing)",
    "(?:never|not|didn['’]t|refused to|declined to) (?:said|say)|(?:would|could|might|should) (?:have said|say)",
    "(?:alleged|reported|purported|supposed)ly (?:said|told|wrote)",
    "quoting|paraphrasing|imitating|impersonating|parodying|reading (?:from|aloud|out)",
    r"(?:fake|fabricated|doctored|bogus|parody|satirical) (?:\w+ )?(?:quote|tweet|post|video|account|story)",
    # The reporter does not vouch for the words, or not as the speaker's own.
    r"(?:appear|seem)(?:ed|s|ing) to (?:say|tell|be saying|mutter|suggest)",
    r"said to have|wish(?:ed|es) \w+ (?:had|could)",
    r"in effect(?=,)|in essence|(?:essentially|basically|effectively) (?:said|saying|told)",
    "something like|to the effect",
    r"(?:law)?suit (?:alleges|claims)|(?:complaint|accuser|rival|opponent)s? (?:alleges?|claims?)",
    "allegedly|purportedly",
    r"retweet(?:ed|ing)|quote[ds] (?:this|an?|from)",
    r"in (?:an?|his|her|the) (?:novel|satire|dream)|in the voice of",
    "asked what (?:his|her|their) (?:rival|opponent|critic)s?",
)
# This "if" only puts a question, unlike that of "asked what she would do if".
ASKED_IF = re.compile(r"\b(?:ask|inquir|question|press|wonder)\w*(?: (?!what|how|would)\S+){0,5}? if\b")
# Nor does a condition within such a question govern the reply, unless it asks what the speaker would then do.
CONDITION_IN_QUESTION = re.compile(
    rf"\b(asked whether (?!s?he\b|they\b|his\b|her\b)[^,{QUOTE}]*?) (?:if|unless)\b(?=[^,{QUOTE}]*,)"
)
HYPOTHETICAL = re.compile(r"\b(?:will|won't|would|could|might|going to|gonna|then|in that case)|'(?:ll|d)\b")
QUALIFIED = re.compile(
    _any(
        rf"\b(?=[a-z])(?:{_QUALIFYING_WORDS}\b|(?:idea|notion|suggestion)(?: that)? {QUOTE}"
        rf"|(?:not|t) (?:believe|think|mean|agree)(?: that)? {QUOTE})",
        "^(?:(?:but|and) )?(?:should|had|were|without|absent|barring) ",
        rf"^(?:when|once|until) (?!asked)[^,]{{1,60}}(?:[^s']s|is \w+|are \w+), [^,]{{1,40}}, {QUOTE}",
        rf"\b(?:attitude|view|position|message|plan|argument|stance|logic)s? (?:as|was|is)[:,]? {QUOTE}",
        rf"\b(?<!as )(?<!even )(?:if|unless|in the event)\b(?=[^{QUOTE}]*{QUOTE})",
        rf"{QUOTE}(?: [\w.'’-]+){{1,4}},? (?<!as )(?:if|provided|assuming)\b",
        rf"{QUOTE}(?: if|[^{QUOTE}]{{0,60}} (?:but only|only if|unless|provided that|[as][so] long as))\b",
    )
)
