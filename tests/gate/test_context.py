"""Words that are verbatim and whole, yet mislead without what stands beside them."""

from dataclasses import replace

import pytest

from saidwhen.core.evidence import Speaker
from saidwhen.gate import check, quotable, reported_words, stands_alone

MISLEADING = [
    ("Some say the bridge is safe. They are wrong.", "Some say the bridge is safe."),
    ("The bridge is safe. That's simply not true.", "The bridge is safe."),
    ("The bridge is safe. That's what my opponent wants you to believe.", "The bridge is safe."),
    ("The bridge is safe. Or so they tell us.", "The bridge is safe."),
    ("I am resigning. Just kidding.", "I am resigning."),
    ("Taxes must rise. Nothing could be further from the truth.", "Taxes must rise."),
    ("Critics say we spend too much. But look at the roads.", "Critics say we spend too much."),
    ("Critics say we overspend. The town is broke. Well, look at the books.", "The town is broke."),
    ("I used to think towers were ugly. But I changed my mind.", "I used to think towers were ugly."),
    ("Should we raise taxes? Absolutely not.", "Should we raise taxes?"),
    ("I will sign it. But only if the state pays.", "I will sign it."),
    ("I will sign it. Unless the cost rises.", "I will sign it."),
    ("Here's what my opponent says. Taxes must rise.", "Taxes must rise."),
    ("Their message is simple. The poor can wait.", "The poor can wait."),
    ("You will never hear me say this. The town is finished.", "The town is finished."),
    ("Suppose we do nothing. The dam fails in May.", "The dam fails in May."),
    ("They say we are broke. We cannot pay. We must cut. That is a lie.", "We cannot pay."),
    ("My opponent has a plan. Close the schools. I will never do that.", "Close the schools."),
    ("He told me, I took the money. I spent it all.", "I spent it all."),
]
FAITHFUL = [
    ("The bridge is safe. But we will inspect it again.", "The bridge is safe."),
    ("I will sign it. If the council objects, we will talk.", "I will sign it."),
    ("Some say the bridge is safe. They are wrong. We must close it.", "We must close it."),
    ("Who pays for this? The town deserves to know.", "Who pays for this?"),
    ("We kept our word. No family lost a home.", "We kept our word."),
]


@pytest.mark.parametrize(("speech", "excerpt"), MISLEADING)
def test_a_cut_that_changes_the_sense_is_held_but_the_whole_is_published(story, speech, excerpt):
    sources = [story(f"{{w Reyes}} said: “{{d {speech}}}”")]
    assert check(f"Reyes said: “{excerpt}” [S1]", sources).reason == "cut_changes_sense"
    assert check(f"Reyes said: “{speech}” [S1]", sources).decision == "published"


@pytest.mark.parametrize(("speech", "excerpt"), FAITHFUL)
def test_other_cuts_between_sentences_are_published(story, speech, excerpt):
    sources = [story(f"{{w Reyes}} said: “{{d {speech}}}”")]
    assert check(f"Reyes said: “{excerpt}” [S1]", sources).decision == "published"


@pytest.mark.parametrize(
    "draft",
    [
        "Reyes said: “The bridge is safe.” [S1]",
        "On March 12, 2014, Riverbend Ledger reported: Elena Reyes said, “The bridge is safe.” [S1]",
    ],
)
def test_no_form_escapes_a_rebuttal_in_the_next_paragraph(story, draft):
    source = story("{w Elena Reyes} said, “{d The bridge is safe.}”\n“{d2 That is a lie,}” {w2 she} went on.")
    assert check(draft, [source]).reason == "cut_changes_sense"


@pytest.mark.parametrize(
    "article",
    [
        "“{d I will close the schools,}” {w Reyes} joked.",
        "{w Reyes} denied saying “{d I will close the schools.}”",
        "“{d I will close the schools,}” {w Reyes} said, quoting her rival.",
        "A fake tweet claimed that {w Reyes} said: “{d I will close the schools.}”",
        "{w Reyes} rejected the idea that “{d I will close the schools.}”",
        "“{d I will close the schools}” if the levy fails, {w Reyes} said.",
        "{w Reyes} allegedly said: “{d I will close the schools.}”",
        "If the levy fails, {w Reyes} said, “{d I will close the schools.}”",
        "“{d I will close the schools,}” {w Reyes} said, but only if the levy fails.",
        "“{d I will close the schools,}” {w Reyes} said. Her office said that she was joking.",
    ],
)
def test_a_quote_that_the_article_qualifies_cannot_stand_alone(story, article):
    assert check("Reyes said: “I will close the schools.” [S1]", [story(article)]).reason == "quote_needs_context"


@pytest.mark.parametrize(
    ("article", "draft"),
    [
        ("{w Reyes} denied {i the fund was empty}.", "Reyes said the fund was empty."),
        ("{w Reyes} denied {i the fund was empty}.", "The fund was empty, Reyes denied."),
        ("Critics doubt that {w Reyes} said {i the fund was empty}.", "Reyes said the fund was empty."),
        ("{w Reyes} said {i in 2030 the fund will be empty}.", "Reyes said the fund will be empty."),
        ("{w Reyes} said {i last year was the worst}.", "Reyes said that was the worst."),
        ("{w Reyes} said {i the fund was empty}, according to a rival.", "Reyes said the fund was empty."),
        ("{w Reyes} said {i the fund may be empty}.", "Reyes said the fund is empty."),
        ("{w Reyes} said {i taxes will rise}. But only if the levy fails.", "Reyes said taxes will rise."),
        ("{w Reyes} said {i taxes will rise}. She later said she misspoke.", "Reyes said taxes will rise."),
        ("{w Reyes} said {i he was to blame}.", "Reyes said he was to blame."),
    ],
)
def test_reported_speech_keeps_the_articles_verb_and_every_qualifier(story, article, draft):
    assert check(f"{draft} [S1]", [story(article)]).decision == "held"


@pytest.mark.parametrize(
    ("article", "words"),
    [
        ("{w Reyes} said Tuesday that {i the fund was empty}.", "said that the fund was empty."),
        ("{w Reyes} said on Tuesday {i the fund was empty}.", "said the fund was empty."),
        ("{i The fund was empty}, {w Reyes} said.", "said the fund was empty."),
        ("{w Reyes}, a lawyer, denied {i the fund was empty}.", "denied the fund was empty."),
    ],
)
def test_the_words_offered_to_a_writer_are_published(story, article, words):
    source = story(article)
    assert reported_words(source, source.statements[0]) == words
    assert check(f"In March 2014, Elena Reyes {words} [S1]", [source]).decision == "published"


@pytest.mark.parametrize(
    ("article", "sentence", "alone"),
    [
        ("The dam held. The town cheered.", "The dam held.", True),
        ("The dam held. The town cheered.", "The dam", False),
        ("The dam has cracked. That claim is false.", "The dam has cracked.", False),
        ("The dam has cracked. That, at least, is the rumor.", "The dam has cracked.", False),
        ("The flyer made two false claims:\nThe dam has cracked.", "The dam has cracked.", False),
        ("The vote failed.\nThe dam is junk.\nSad! — Tom Bell (@tombell) May 1, 2014", "The dam is junk.", False),
        ("Tom Bell wrote:\nFix the pipes first. The dam is junk.", "The dam is junk.", False),
        ("Tom Bell arrived. He was arrested.", "He was arrested.", False),
        ("The dam failed last week.", "The dam failed last week.", False),
        ("“The dam is sound. The mayor is a crook. The end.”", "The mayor is a crook.", False),
    ],
)
def test_an_extract_must_stand_alone(story, article, sentence, alone):
    source, start = story(article), article.index(sentence)
    assert stands_alone(source, (start, start + len(sentence))) is alone
    ruling = check(f"On March 12, 2014, Riverbend Ledger reported: “{sentence}” [S1]", [source])
    assert (ruling.decision == "published") is alone


def test_nothing_is_lifted_from_an_inner_quote_that_spans_paragraphs(story):
    source = story("{w Reyes} said: “{d He wrote, ‘Go home.}\n“{d We hate you. Leave.’ It hurt.}”")
    assert check("Reyes said: “We hate you.” [S1]", [source]).reason == "quote_cut"


def test_a_question_and_its_answer_may_stand_either_side_of_the_cue(story):
    sources = [story("“{d Will I raise taxes? No,}” {w Reyes} said.")]
    assert check("“Will I raise taxes?” Reyes said. “No.” [S1]", sources).decision == "published"
    assert check("“Will I raise taxes?” Reyes said. [S1]", sources).reason == "cut_changes_sense"


def test_words_that_the_article_quotes_elsewhere_are_not_the_outlets(story):
    source = story("“{d The dam is junk,}” {w Reyes} posted.\nThe dam is junk.")
    assert check("On March 12, 2014, Riverbend Ledger reported: “The dam is junk.” [S1]", [source]).decision == "held"


@pytest.mark.parametrize(("first", "decision"), [("The dam is old", "published"), ("If the state pays", "held")])
def test_a_capital_after_the_cue_starts_a_sentence_unless_a_condition_hangs(story, first, decision):
    source = story(f"“{{d {first},}}” {{w Reyes}} said, “{{d We will mend it.}}”")
    assert check("Reyes said: “We will mend it.” [S1]", [source]).decision == decision


def test_an_extract_about_a_namesake_cannot_follow_the_speaker(story, sources):
    other = story("Marco Reyes owns a garage. Reyes was fined.", marker="S2")
    other = replace(other, speakers=(Speaker(id="marco", name="Marco Reyes"),))
    extract = "On March 12, 2014, Riverbend Ledger reported: “Reyes was fined.” [S2]"
    draft = f"Elena Reyes said: “The library stays open.” [S1] {extract}"
    assert check(draft, [sources[0], other]).reason == "speaker_unclear"


def test_a_nickname_is_part_of_a_name_and_must_be_true(story):
    sources = [story("“{d Yes,}” {w Bell} said.", {1: {"speaker": 'Thomas "Tom" Bell'}})]
    assert check("Thomas “Tom” Bell said: “Yes.” [S1]", sources).decision == "published"
    assert check("Thomas “Crook” Bell said: “Yes.” [S1]", sources).decision == "held"


def test_a_surname_is_clear_beside_a_silent_namesake_only_where_the_article_uses_it(story):
    for cue, decision in ("Reyes", "published"), ("Elena Reyes", "held"):
        source = story(f"“{{d Yes,}}” {{w {cue}}} said, with Marco Reyes at her side.")
        source = replace(source, speakers=(*source.speakers, Speaker(id="marco", name="Marco Reyes")))
        assert check("Reyes said: “Yes.” [S1]", [source]).decision == decision


def test_a_surname_that_two_speakers_share_names_neither(story):
    article = "“{d Yes,}” {w Elena Reyes} said.\n“{d2 No,}” {w2 Marco Reyes} said."
    sources = [story(article, {2: {"speaker": "Marco Reyes"}})]
    assert check("Reyes said: “No.” [S1]", sources).reason == "speaker_unclear"
    assert check("Elena Reyes said: “Yes.” [S1] Reyes said: “No.” [S1]", sources).reason == "speaker_unclear"
    assert check("Marco Reyes said: “No.” [S1]", sources).decision == "published"


@pytest.mark.parametrize(
    ("role", "shown", "decision"),
    [
        ("Ohio Gov.", "Governor", "published"),
        ("Sen.", "Senator", "published"),
        ("Lt. Gov.", "Gov.", "held"),
        ("state Sen.", "Sen.", "held"),
        ("former Mayor", "Mayor", "held"),
        ("Vice President", "President", "held"),
    ],
)
def test_a_role_may_be_shortened_only_to_the_same_office(story, role, shown, decision):
    sources = [story("“{d Yes,}” {w Reyes} said.", {1: {"speaker": "Elena Reyes", "role": role}})]
    assert check(f"{shown} Elena Reyes said: “Yes.” [S1]", sources).decision == decision


def test_a_cue_cannot_add_a_pause_that_changes_the_sense(story):
    sources = [story("“{d No taxes will rise,}” {w Reyes} said.")]
    assert check("“No,” Reyes said, “taxes will rise.” [S1]", sources).decision == "held"
    assert check("“No taxes,” Reyes said, “will rise.” [S1]", sources).decision == "published"


def test_quotable_joins_a_sentence_that_the_cue_divides(sources):
    assert quotable(sources[0], 6) == [["If the state pays, we will build the bridge."]]
    assert quotable(sources[0], 4) == []
