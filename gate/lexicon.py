"""The gate's closed word lists. A change to any of them is a new gate version."""


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


NEUTRAL_VERBS = _words(
    """said says stated remarked commented noted observed declared explained had_said has_said once_said put_it
    put_it_this_way had_this_to_say said_the_following as_saying was_quoted_as_saying is_quoted_as_saying"""
)
# These say that the same person has just been speaking.
CONTINUING_VERBS = _words("added adds continued also_said went_on went_on_to_say")
# These say that the words answer the sentence before.
ANSWERING_VERBS = _words("agreed answered countered replied responded")
# Provable only where the article uses the same verb for the same statement.
SPEECH_VERBS = _words(
    """accused acknowledged added adds admitted agreed alleged announced answered argued argues asked asserted boasted
    called cautioned charged claimed claims commented complained conceded concluded confirmed contended continued
    countered declared denied described emphasized explained explains insisted insists joked maintained noted notes
    observed pledged posted predicted promised quipped recalled remarked replied reported responded said says shouted
    stated stressed suggested tells testified told tweeted urged vowed warned warns writes wrote"""
)
OUTLET_VERBS = _words("reported wrote said stated")
UNNAMED_OUTLETS = _words("an_article a_report")
ARTICLES = _words("article report story news_article news_report news_story")
OPINION_PIECES = _words("opinion_piece opinion_article opinion_column op-ed")

OCCASIONS = _words(
    """address briefing call conference debate e-mail email hearing interview letter meeting memo news_conference
    news_release post press_conference press_release rally release speech statement tweet"""
)
OCCASIONS_OF_GENRE = {
    "interview": _words("interview"),
    "speech": _words("speech"),
    "release": _words("release statement press_release news_release"),
    "opinion": OPINION_PIECES,
}

# After "on", a name that ends in one of these tells where, when or how something was said, and not its topic.
VENUES = _words(
    """abc air background bbc bench blog bloomberg board bus call camera campus cbs channel christmas cnbc cnn court day
    easter espn eve facebook field flight floor fox friends hill holiday ice instagram internet itv line linkedin media
    msnbc nbc network news night npr oath one pbs phone pitch plane podcast podium program programme radio record
    reddit show sideline sidelines site sky snapchat sport sports stage stand street tape telegram television
    thanksgiving tiktok today tour trail train trial tv twitch twitter vacation video website weekend whatsapp x youtube
    zoom"""
)
# After "of", "on" or "about", these make a turn of phrase and no topic.
IDIOMS = _words(
    """anonymity arrival balance condition condition_of_anonymity course cue impulse late leave necessity note occasion
    purpose reflection second_thought the_contrary the_one_hand the_other_hand the_spot the_whole time"""
)

PRONOUN_GENDERS = dict.fromkeys(_words("he him his himself"), "male") | dict.fromkeys(
    _words("she her hers herself"), "female"
)
HONORIFICS = {"male": ("mr.", "mr"), "female": ("ms.", "ms")}
TITLE_SPELLINGS = {
    "sen.": "senator", "rep.": "representative", "gov.": "governor", "gen.": "general", "lt.": "lieutenant",
    "prof.": "professor", "sgt.": "sergeant", "capt.": "captain", "col.": "colonel", "rev.": "reverend",
}  # fmt: skip
# "Ohio Gov." is still "Gov.", but "Lt. Gov." and "state Sen." are other offices.
SHORT_TITLES = _words("senator representative governor mayor")
OFFICE_QUALIFIERS = _words(
    """acting assistant bank board deputy ex fed former high honorary interim late lieutenant lt. permanent reserve
    retired sales school shadow special state student then trade union vice youth"""
)
NAME_SUFFIXES = _words("jr jr. sr sr. ii iii iv")
# Beside a surname, these do not make another name of it.
NOT_NAMES = SHORT_TITLES | _words(
    """administration campaign government white
    after although and as before but chairman chancellor coach dr if judge justice minister miss mr mrs ms president
    premier secretary since sir speaker the then when while yet"""
)
NAME_PARTICLES = _words("al bin da de del della der di du la le van von")
# A name that ends in one of these is no person's, so its last word is no surname.
BODIES = _words(
    """administration agency association authority bank board bureau center centre club college commission committee
    company corp corporation council court department federation force foundation fund government group house inc
    institute journal league ministry nations news office party police post press reserve school senate service society
    states times union university"""
)
PERSON_NOUNS = _words("boy daughter father girl husband king man mother queen son spokesman spokeswoman wife woman")
PLACE_PREPOSITIONS = _words("a an at from in into near of on the to")

# A cue may interrupt a sentence before one of these without changing its sense. Elsewhere a comma can: "No, taxes
# will rise" is not "No taxes will rise".
SAFE_BREAKS = _words("and are because but can could had has have is must should that was were will would")
AUXILIARIES = SAFE_BREAKS - _words("and because but that") | _words("did does may means might")

LEANING_OPENERS = _words(
    """additionally afterward afterwards also and another asked besides both but consequently earlier either even
    furthermore hence here however instead later likewise meanwhile moreover neither nevertheless nonetheless nor now
    or other others otherwise similarly so still such that then therefore these this those thus yet"""
)
FIRST_PERSON = _words("i me my mine we us our ours you your")

NUMBER_WORDS = {
    word: str(value)
    for value, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
    )
    if word != "one"  # more often a pronoun than a number
} | {
    word: word
    for word in _words(
        """thirty forty fifty sixty seventy eighty ninety hundred hundreds thousand thousands million millions billion
        billions trillion trillions dozen dozens half twice thrice doubled tripled halved"""
    )
}

FORMS = """\
Every sentence must take one of these forms, and end with the marker of its source.

1. A quote: whole, consecutive sentences of one direct statement, letter for letter, with nothing cut, added or joined.
   Keep a question with its answer, another's view with its rebuttal, and a promise with its condition.
   On March 12, 2014, Mayor Elena Reyes said: “Whole sentence. Next whole sentence.” [S1]
   “Whole sentence,” Reyes said in March 2014. [S1]
   The frame may hold the speaker, the statement's own role, its date (or only the month or year), "according to
   OUTLET" and "said". Give the full name first; then the surname, or "she" or "he" where nobody else could be meant.
   If the statement has no date: In remarks published on March 12, 2014, Elena Reyes said: “Whole sentence.” [S1]
   A sentence may open with "Later,", "Earlier," or "That same year," if the dates bear it out.
2. Reported speech, or a quoted fragment: the same frame, then the article's own verb and all its words to the end of
   its sentence.
   In March 2014, Elena Reyes called the plan “a mistake” and said she would not sign it. [S1]
3. An extract: whole, consecutive sentences by the reporter, under the outlet and the day of publication. No pronoun or
   relative date ("last week") may lean on text that is left out.
   On March 12, 2014, Riverbend Ledger reported: “The council approved the ordinance.” [S2]
   For opinion: In an opinion piece published on March 12, 2014, Riverbend Ledger wrote: “Whole sentence.” [S2]
   For a press release: In a release published on March 12, 2014, Riverbend Council said: “Whole sentence.” [S2]
4. A computed fact: its sentence, letter for letter, then its marker, such as [F1].

Anything else is removed: summaries, headings, comparisons, "but", "however", and verbs such as "admitted". One wrong
quote, speaker, date or number holds the whole answer. Never quote a statement whose speaker is unknown."""
