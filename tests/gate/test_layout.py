"""True words that a writer's placing, spacing or choice of neighbour would make false."""

import pytest

from saidwhen.core.evidence import Fact
from saidwhen.gate import check

SAYS, QUIT = "Elena Reyes said:", "“I will resign.” [S1]"
BELL, ASKS = "Tom Bell said: “Zenith is fair.” [S2]", "Tom Bell said: “Who took the money?” [S2]"
LEDGER = "On March 12, 2014, Riverbend Ledger reported:"
FACTS = (
    Fact(marker="F1", kind="gap", sentence="Nothing was found for 2018."),
    Fact(marker="F2", kind="earliest", sentence="This is the earliest such remark."),
)


def quote(words, cue="said"):
    return f"“{{d {words},}}” {{w Reyes}} {cue}."


def report(words, cue="said"):
    return f"{{w Reyes}} {cue} {{i {words}}}."


RESIGN = quote("I will resign")
MILL = report("the mill lost money")


@pytest.fixture
def publishes(story):
    marked = "“{d Zenith is fair. Who took the money?}” {w Bell} said."
    bell = story(marked, {1: {"speaker": "Tom Bell", "role": "Senator"}}, marker="S2", published="2011-05-04")

    def rule(draft, article, remarks=None, **fields):
        return check(draft, [story(article, remarks, **fields), bell], FACTS).decision == "published"

    return rule


@pytest.mark.parametrize(
    ("article", "false", "true"),
    [
        (MILL, "Reyes said in 2014 the mill lost money", "Reyes said in 2014 that the mill lost money"),
        (MILL, "In 2014, according to Reyes, the mill lost money", "According to Reyes in 2014, the mill lost money"),
        (MILL, "The mill lost money, in 2014, Reyes said", "The mill lost money, Reyes said in 2014"),
        (MILL, "The mill lost money, in the words of Reyes", "The mill lost money, according to Reyes"),
        (MILL, "The mill lost money, as Reyes said", "The mill lost money, Reyes said"),
        (RESIGN, "Reyes said: in 2014, “I will resign”", "Reyes said in 2014: “I will resign”"),
        (RESIGN, "In a 2014 report, Reyes said “I will resign”", "In a 2014 article, Reyes said “I will resign”"),
        (quote("He lied", "said in Paris"), "Reyes said “He lied” in Paris", "Reyes said in Paris: “He lied”"),
        (quote("He lied", "said of Acme"), "Reyes of Acme said “He lied”", "Reyes said of Acme: “He lied”"),
        (quote("No", "said in the Post"), "In a post, Reyes said “No”", "Reyes said “No”"),
        (quote("No", "said in a mock debate"), "In a debate, Reyes said “No”", "In a mock debate, Reyes said “No”"),
        (
            "The mill closed.",
            "Riverbend Ledger reported “The mill closed” in 2014",
            "Riverbend Ledger reported in 2014: “The mill closed”",
        ),
    ],
)
def test_a_time_or_place_belongs_to_the_saying(publishes, article, false, true):
    assert not publishes(f"{false}. [S1]", article)
    assert publishes(f"{true}. [S1]", article)


@pytest.mark.parametrize(
    ("words", "altered"),
    [
        ("The workers' union robbed the drivers' fund", "The workers ‘union robbed the drivers’ fund"),
        ("Bell said 'I took it' and left", "Bell said' I took it' and left"),
        ("We had growth - 5 percent", "We had growth -5 percent"),
        ("No - taxes will rise", "No-taxes will rise"),
        ("Rates rose .5 percent", "Rates rose. 5 percent"),
        ("I doubt Warner Bros. Discovery will fail", "Discovery will fail"),
        ("I doubt approx. 500 jobs will go", "500 jobs will go"),
    ],
)
def test_a_space_or_a_mark_cannot_move(publishes, words, altered):
    assert not publishes(f"{SAYS} “{altered}.” [S1]", quote(words))
    assert publishes(f"{SAYS} “{words}.” [S1]", quote(words))


def test_a_marker_cannot_divide_a_word(publishes):
    assert not publishes("Reyes said the result was not [S1]able.", report("the result was notable"))


@pytest.mark.parametrize("words", ["He is a crook. Bell told me so", "Unlike Bell, he lies", "Bell Canada is broke"])
def test_a_topic_cannot_say_whom_a_quote_means(publishes, words):
    assert not publishes(f"Of Bell, {SAYS} “{words}.” [S1]", quote(words))
    assert publishes(f"Of Bell, {SAYS} “Bell is a crook.” [S1]", quote("Bell is a crook"))


@pytest.mark.parametrize("between", [" ", "\n\n", " Nothing was found for 2018. [F1] "])
@pytest.mark.parametrize(
    ("article", "sentence"),
    [
        (quote("I did"), f"{SAYS} “I did.”"),
        (quote("I took all of it myself", "replied"), "Elena Reyes replied: “I took all of it myself.”"),
        (quote("He is a liar and a cheat"), f"{SAYS} “He is a liar and a cheat.”"),
        (quote("I agree with every word there"), f"{SAYS} “I agree with every word there.”"),
        (quote("Go home and stay at home", "told him"), "Elena Reyes told him: “Go home and stay at home.”"),
        (quote("A fraud from end to end", "said of the plan"), "Reyes said of the plan: “A fraud from end to end.”"),
        (report("the claim was false"), "Elena Reyes said the claim was false."),
        (report("the mill lost money", "later said"), "Elena Reyes later said the mill lost money."),
    ],
)
def test_a_sentence_cannot_point_back_at_another_story(publishes, article, sentence, between):
    assert publishes(f"{sentence} [S1]", article)
    assert not publishes(f"{ASKS}{between}{sentence} [S1]", article)


@pytest.mark.parametrize("words", ["The company was fined.", "The remark caused outrage.", "In response, shares fell."])
def test_an_extract_cannot_either(publishes, words):
    assert publishes(f"{LEDGER} “{words}” [S1]", words)
    assert not publishes(f"{BELL} {LEDGER} “{words}” [S1]", words)


@pytest.mark.parametrize(
    ("false", "true"),
    [
        (f"**2011:** {BELL} {SAYS} {QUIT}", f"- **2011:** {BELL}\n- {SAYS} {QUIT}"),
        (f"On Zenith: {BELL} {SAYS} {QUIT}", f"On Zenith, {BELL} {SAYS} {QUIT}"),
        (f"{BELL} Elena Reyes then said: {QUIT}", f"{BELL} Elena Reyes later said: {QUIT}"),
        (f"{BELL} Nothing was found for 2018. [F1] Later, {SAYS} {QUIT}", f"{BELL} Later, {SAYS} {QUIT}"),
        (f"{SAYS} “I will resign,” [S1] {BELL}", f"{SAYS} {QUIT} {BELL}"),
        (f"{SAYS} {QUIT} This is the earliest such remark. [F2]", f"{BELL} This is the earliest such remark. [F2]"),
        (
            "Reyes said “I will resign” [S1] and Nothing was found for 2018 [F1].",
            f"- {SAYS} {QUIT}\n- Nothing was found for 2018. [F1]",
        ),
        (
            "Tom Bell said “Zenith is fair” [S2] and “I will resign,” Reyes said [S1].",
            "Tom Bell said “Zenith is fair” [S2] and Reyes said “I will resign” [S1].",
        ),
        (
            "Tom Bell said “Zenith is fair” [S2] and Reyes said “I will resign” in 2014 [S1].",
            "Tom Bell said “Zenith is fair” in 2011 [S2] and Reyes said “I will resign” in 2014 [S1].",
        ),
    ],
)
def test_a_label_a_clause_or_a_fact_governs_only_what_it_is_true_of(publishes, false, true):
    assert not publishes(false, RESIGN)
    assert publishes(true, RESIGN)


def test_that_year_is_not_counted_from_a_year_that_was_only_spoken_of(publishes):
    for words, is_clear in (("the mill opened in 1990", False), ("the mill opened", True)):
        article = f"{report(words)}\n“{{d2 I will resign,}}” {{w2 Reyes}} said."
        assert publishes(f"In 2014, Reyes said {words}. [S1] That same year, {SAYS} {QUIT}", article) == is_clear


def test_a_pronoun_is_not_left_to_the_wrong_person(publishes):
    draft = "Elena Reyes said she was innocent. [S1]"
    assert publishes(draft, "{w Reyes}, a lawyer, said {i she was innocent}.")
    assert not publishes(draft, "{w Reyes}, a lawyer for Ann Lee, said {i she was innocent}.")
    hurt = f"Ann Lee broke a leg. {report('she will miss a month')}"
    assert not publishes("Reyes said she will miss a month. [S1]", hurt)


def test_a_release_or_an_answer_is_not_the_outlets_reporting(publishes):
    words = "“The drug works.” [S1]"
    marked = f"In a release published on March 12, 2014, Riverbend Ledger said: {words}"
    assert publishes(marked, "The drug works.", genre="release")
    assert not publishes(f"{LEDGER} {words}", "The drug works.", genre="release")
    assert not publishes(f"{LEDGER} {words}", "What is new?\nThe drug works.", genre="interview")
    assert not publishes(f"{LEDGER} {words}", "The drug works. I saw it myself.")


def test_a_remark_from_elsewhere_was_not_made_in_the_interview(publishes):
    draft = f"In an interview, {SAYS} {QUIT}"
    assert publishes(draft, RESIGN, genre="interview")
    assert not publishes(draft, quote("I will resign", "said on television"), genre="interview")


def test_a_deputy_does_not_go_by_the_office(publishes):
    article = "“{d I will resign,}” deputy Mayor {w Elena Reyes} said."
    assert not publishes(f"Mayor {SAYS} {QUIT}", article)
    assert publishes(f"{SAYS} {QUIT}", article)


def test_a_date_before_the_outlet_is_that_of_publication(publishes):
    recalled = {1: {"speaker": "Elena Reyes", "said_on": "2009", "date_basis": "stated"}}
    assert not publishes(f"In 2009, Riverbend Ledger reported that {SAYS} {QUIT}", RESIGN, recalled)
    assert not publishes("“I will resign,” Reyes said, according to Riverbend Ledger in 2009. [S1]", RESIGN, recalled)
    assert not publishes(f"In 2009, Reyes was quoted as saying: {QUIT}", RESIGN, recalled)
    assert publishes(f"Riverbend Ledger reported that in 2009 {SAYS} {QUIT}", RESIGN, recalled)
