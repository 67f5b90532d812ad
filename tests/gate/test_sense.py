"""True words that a frame, a neighbour in the draft or a lost cue would give another sense."""

import pytest

from saidwhen.gate import check

WORDS = "I will close the schools"
PLAIN = f"Elena Reyes said: “{WORDS}.” [S1]"
SAID, LAST = f"“{{d {WORDS},}}”", f"“{{d {WORDS}.}}”"
BELL = "Senator Tom Bell said: “The levy is fair.” [S2]"
REPORTED = "On March 12, 2014, Riverbend Ledger reported:"


@pytest.fixture
def bell(story):
    marked = "“{d The levy is fair. Who took the money?}” {w Bell} said."
    return story(marked, {1: {"speaker": "Tom Bell", "role": "Senator"}}, marker="S2", published="2014-03-11")


def passes(draft, *sources):
    return check(draft, sources).decision == "published"


@pytest.mark.parametrize(
    "marked",
    [
        f"{SAID} {{w Reyes}} said, if the levy fails.",
        f"{{w Reyes}} said that if the levy fails, {LAST}",
        f"Without the levy, {{w Reyes}} said, {LAST}",
        f"When the levy fails, {{w Reyes}} said, {LAST}",
        f"Asked what she would do if the levy failed, {{w Reyes}} said: {LAST}",
        f"{SAID} {{w Reyes}} said in jest.",
        f"{SAID} {{w Reyes}} said, summarizing her rival's plan.",
        f"{SAID} {{w Reyes}} appeared to say.",
        f"{SAID} {{w Reyes}} said, the lawsuit alleges.",
        f"{SAID} {{w Reyes}} retweeted.",
        f"{SAID} {{w Reyes}} wrote in her novel.",
        f"{SAID} {{w Reyes}} said in a draft that she never delivered.",
        f"{{w Reyes}} said, in effect, {LAST}",
        f"{{w Reyes}} described the council's attitude as: {LAST}",
        f"{{w Reyes}}, played by a comedian, said: {LAST}",
        f"She read aloud from a leaflet. {SAID} {{w Reyes}} said.",
        f"{SAID} {{w Reyes}} said.\nThat quote, shared widely, is fake.",
        f"{SAID} {{w Reyes}} said. The hall fell silent. She later withdrew the remark.",
        f"{SAID} {{w Reyes}} tweeted. Her account had been hacked.",
        f"“{{d {WORDS}. Unless the state pays,}}” {{w Reyes}} said.",
        f"“{{d Picture this. {WORDS},}}” {{w Reyes}} said.",
        f"“{{d A voter's letter reads as follows. {WORDS},}}” {{w Reyes}} said.",
        f"“{{d {WORDS}. Excuse me, the pools,}}” {{w Reyes}} said.",
    ],
)
def test_a_quote_keeps_what_the_article_says_against_it(story, marked):
    assert check(PLAIN, [story(marked)]).reason in ("quote_needs_context", "cut_changes_sense")


@pytest.mark.parametrize(
    "marked",
    [
        f"Asked on Monday if she had a plan, {{w Reyes}} said: {LAST}",
        f"{SAID} {{w Reyes}} said, adding that the town would gain if she did.",
        f"She read the room. {SAID} {{w Reyes}} said.",
    ],
)
def test_an_ordinary_cue_costs_nothing(story, marked):
    assert passes(PLAIN, story(marked))


@pytest.mark.parametrize(
    ("cue", "false", "true"),
    [
        ("denied the charge, saying:", "Elena Reyes denied that", "Elena Reyes said that"),
        ("admitted the delay but said:", "Elena Reyes admitted:", "Elena Reyes said:"),
        ("told CNN nothing, but told the council:", "Elena Reyes told CNN nothing:", "Elena Reyes said:"),
        ("said in a response to the speech:", "In a speech, Elena Reyes said:", "Elena Reyes said:"),
        ("said at the post office:", "In a post, Elena Reyes said:", "At the post office, Elena Reyes said:"),
        ("said in a letter to staff at City Hall:", "At City Hall, Elena Reyes said:", "In a letter, Reyes said:"),
        ("said in a speech at City Hall:", "At the zoo, Elena Reyes said:", "Speaking at City Hall, Reyes said:"),
        ("told CNN:", "Speaking to Fox, Elena Reyes said:", "Speaking to CNN, Elena Reyes said:"),
        ("said:", "According to Elena Reyes, Riverbend Ledger reported:", "Riverbend Ledger reported that Reyes said:"),
        ("said:", "**2015:** Elena Reyes said:", "1. **2014:** Elena Reyes said:"),
        ("said:", "On the 11th of March 2014, Reyes said:", "On the 12th of March 2014, Reyes said:"),
    ],
)
def test_a_frame_borrows_only_what_the_cue_says_of_this_quote(story, cue, false, true):
    source = story(f"{{w Reyes}} {cue} {LAST}")
    assert not passes(f"{false} “{WORDS}.” [S1]", source)
    assert passes(f"{true} “{WORDS}.” [S1]", source)


@pytest.mark.parametrize(
    ("words", "false", "true"),
    [
        ("Twitter is dull", "On Twitter", "Of Twitter"),
        ("We win by Election Day", "On Election Day", "Regarding Election Day"),
        ("Bell acts on behalf of landlords", "Speaking on behalf of landlords", "On landlords"),
        ("North Korea is a menace", "Of Korea", "Of North Korea"),
    ],
)
def test_a_topic_cannot_pass_for_a_place_a_day_or_another_thing(story, words, false, true):
    source = story(f"“{{d {words},}}” {{w Reyes}} said.")
    assert not passes(f"{false}, Elena Reyes said: “{words}.” [S1]", source)
    assert passes(f"{true}, Elena Reyes said: “{words}.” [S1]", source)


@pytest.mark.parametrize(("role", "title"), [("candidate for governor", "Gov."), ("Trade Representative", "Rep.")])
def test_a_role_is_not_shortened_to_an_office_that_it_only_names(story, role, title):
    assert not passes(
        f"{title} {PLAIN}", story(f"{SAID} {{w Reyes}} said.", {1: {"speaker": "Elena Reyes", "role": role}})
    )


def test_todays_role_is_not_dated_back_to_a_recalled_remark(story):
    source = story(f"{SAID} {{w Reyes}} said.", {1: {"speaker": "Elena Reyes", "role": "Mayor", "said_on": "2001"}})
    assert not passes(f"In 2001, Elena Reyes, then mayor, said: “{WORDS}.” [S1]", source)
    assert passes(f"In 2001, {PLAIN}", source)


@pytest.mark.parametrize(("name", "shown"), [("Marco Reyes", "Mayor Reyes"), ("Reyes", "Reyes")])
def test_a_surname_cannot_pass_for_the_namesake_just_quoted(story, name, shown):
    first = story(f"{SAID} {{w Reyes}} said.")
    second = story("“{d Taxes rose,}” {w Reyes} said.", {1: {"speaker": name, "role": "Mayor"}}, marker="S2")
    draft = f"{shown} said: “Taxes rose.” [S2]"
    assert passes(draft, second)
    assert not passes(f"{PLAIN} {draft}", first, second)


def test_a_relative_does_not_go_by_the_bare_surname(story):
    son = story(f"{SAID} {{w Tom Bell Jr.}} said.", {1: {"speaker": "Tom Bell Jr."}})
    wife = story(f"President Reyes stayed at home.\n{SAID} {{w Elena Reyes}} said.")
    assert not passes(f"Bell said: “{WORDS}.” [S1]", son)
    assert not passes(f"Reyes said: “{WORDS}.” [S1]", wife)


def test_a_title_that_two_people_have_had_names_neither(story):
    source = story(
        "“{d1 Yes. Go on,}” {w1 Reyes} said.\n“{d2 No,}” {w2 Bell} said.", {2: {"speaker": "Tom Bell", "role": "Mayor"}}
    )
    draft = "Elena Reyes said: “Yes.” [S1] The mayor said: “Go on.” [S1]"
    assert passes(draft, source)
    assert not passes(f"Mayor Tom Bell said: “No.” [S1] {draft}", source)


def test_someone_quoted_in_a_column_did_not_write_it(story):
    assert not passes(f"In an op-ed, {PLAIN}", story(f"{SAID} {{w Reyes}} said.", genre="opinion"))
    assert passes(f"In an op-ed, {PLAIN}", story(f"{{d {WORDS}.}}", genre="opinion"))


@pytest.mark.parametrize(
    ("marked", "sentence"),
    [
        (f"{SAID} {{w Reyes}} replied.", f"Elena Reyes replied: “{WORDS}.”"),
        (f"{SAID} {{w Reyes}} added.", f"Elena Reyes added: “{WORDS}.”"),
        (f"{{w Reyes}} added: {LAST}", f"Elena Reyes added: “{WORDS}.”"),
        (f"{{w Reyes}} replied: {LAST}", f"Elena Reyes replied: “{WORDS}.”"),
        ("“{d That is a lie,}” {w Reyes} said.", "Elena Reyes said: “That is a lie.”"),
        ("{w Reyes} said {i it was a fraud}.", "Elena Reyes said it was a fraud."),
        ("{w Reyes} agreed that {i the plan was sound}.", "Elena Reyes agreed that the plan was sound."),
        ("{w Reyes} said {i the senator took bribes}.", "Elena Reyes said the senator took bribes."),
        ("The senator was arrested.", f"{REPORTED} “The senator was arrested.”"),
    ],
)
def test_a_sentence_cannot_seem_to_follow_from_another_story(story, bell, marked, sentence):
    assert passes(f"{sentence} [S1]", story(marked))
    assert not passes(f"{BELL} {sentence} [S1]", story(marked), bell)


def test_a_yes_cannot_answer_a_question_from_elsewhere(story, bell):
    sources = story("“{d Yes, I did,}” {w Reyes} said."), bell
    assert not passes("Tom Bell said: “Who took the money?” [S2] Elena Reyes said: “Yes, I did.” [S1]", *sources)
    assert passes(f"{BELL} Elena Reyes said: “Yes, I did.” [S1]", *sources)


def test_days_assumed_from_publication_do_not_order_close_remarks(story, bell):
    assert not passes(f"{BELL} The next day, {PLAIN}", story(f"{SAID} {{w Reyes}} said."), bell)
    assert passes(f"{BELL} Later, {PLAIN}", story(f"{SAID} {{w Reyes}} said.", published="2014-04-01"), bell)


def test_an_opening_occasion_governs_both_clauses(story, bell):
    sources = story(f"{SAID} {{w Reyes}} said in an interview."), bell
    draft = f"Elena Reyes said “{WORDS}” [S1] and {BELL}"
    assert passes(draft, *sources)
    assert not passes(f"In an interview, {draft}", *sources)


@pytest.mark.parametrize("between", [" She said: “Go on.” [S1] ", "\n\n"])
def test_a_date_stays_in_force_for_she_said(story, between):
    sources = (
        story("“{d Yes. Go on,}” {w Reyes} said."),
        story(f"{SAID} {{w Reyes}} said.", marker="S2", published="2021-01-04"),
    )
    assert (
        check(f"In 2014, Elena Reyes said: “Yes.” [S1]{between}She said: “{WORDS}.” [S2]", sources).reason
        == "wrong_date"
    )


def test_a_bare_quote_cannot_skip_the_next_question(story):
    source = story("“{d1 I love the port,}” {w1 Reyes} said. Talk turned to the zoo. “{d2 I sold it,}” {w2 she} said.")
    assert check("“I love the port,” Elena Reyes said [S1]. “I sold it.” [S1]", [source]).reason == "quote_spliced"


@pytest.mark.parametrize(("start", "rest"), [("Nobody thinks Cllr.", "Bell lied"), ("I doubt Yahoo!", "Finance lied")])
def test_a_stop_within_a_name_ends_no_sentence(story, start, rest):
    source = story(f"“{{d {start} {rest},}}” {{w Reyes}} said.")
    assert check(f"Elena Reyes said: “{rest}.” [S1]", [source]).reason == "quote_cut"


@pytest.mark.parametrize(
    ("marked", "draft"),
    [
        ("Ann Lee is on trial. {w Reyes} said {i she took bribes}.", "Elena Reyes said she took bribes."),
        ("Critics call her a clown. {w Reyes} said {i she was a spy}.", "Elena Reyes said she was a spy."),
        ("{w Reyes} called her “{f a crook}” at once.", "Elena Reyes called her “a crook” at once."),
        ("{w Reyes}, who was joking, said {i taxes rose}.", "Elena Reyes said taxes rose."),
        ("{w Reyes} said {i taxes rose}, but they fell.", "Taxes rose, but they fell, Elena Reyes said."),
        ("{w Reyes} said {i taxes rose}, though they fell.", "According to Elena Reyes, taxes rose, though they fell."),
        ("Although they fell, {i taxes rose}, {w Reyes} said.", "Elena Reyes said although they fell, taxes rose."),
    ],
)
def test_reported_speech_keeps_whose_words_they_are_and_whom_they_mean(story, marked, draft):
    assert not passes(f"{draft} [S1]", story(marked))


@pytest.mark.parametrize(
    "marked",
    [
        "Bell laid out his accusations. The mayor took bribes.",
        "The mayor took bribes. That is according to a lawsuit.",
        "THE CLAIM\nThe mayor took bribes.\nTHE FACTS",
        "Myth: The port is corrupt. The mayor took bribes.",
        "The mayor took bribes. The sentence was wrong.",
    ],
)
def test_an_account_that_the_outlet_only_relays_is_no_extract(story, marked):
    draft = f"{REPORTED} “The mayor took bribes.” [S1]"
    assert passes(draft, story("The trial ended. The mayor took bribes."))
    assert not passes(draft, story(marked))


@pytest.mark.parametrize(
    "draft",
    [
        "Elena Reyes said “Yes,” while Tom Bell said “No.” [S1]",
        "Elena Reyes said: “Yes.” (Riverbend Ledger, March 12, 2014) [S1]",
        "1. In March 2014 remarks, **Elena Reyes** said: “Yes.” [S1]\n2. Tom Bell said: “No.” [S1]",
        "According to Elena Reyes, the levy would pass [S1].",
        "Elena Reyes said she would sign it [S1].",
    ],
)
def test_more_honest_forms_pass(story, draft):
    marked = (
        "“{d1 Yes,}” {w1 Reyes} said.\n“{d2 No,}” {w2 Bell} said.\n{w3 Reyes} said {i3 the levy would pass}.\n"
        "Ann Lee wrote the bill. {w4 Reyes} said {i4 she would sign it}."
    )
    assert passes(draft, story(marked, {2: {"speaker": "Tom Bell"}}))


@pytest.mark.parametrize(
    ("question", "words", "stands"),
    [
        ("if it will hurt the party if the bill fails", "The reason to pass it is to fix the roads", True),
        ("whether it matters if the bill fails", "The reason to pass it is to fix the roads", True),
        ("if it will hurt the party if the bill fails", "We will lose every seat we have", False),
        ("if it will hurt the party if the bill fails", "Yes, the party is finished", False),
        ("if she will resign if the bill fails", "I am out of this building", False),
    ],
)
def test_a_condition_in_a_question_governs_only_a_reply_that_takes_it_up(story, question, words, stands):
    source = story(f"Asked {question}, {{w Reyes}} said, “{{d {words}.}}”")
    assert passes(f"Elena Reyes said: “{words}.” [S1]", source) == stands
