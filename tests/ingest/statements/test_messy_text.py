"""Text as archives really hold it: lost punctuation, bare surnames, and years that are about something else."""

import pytest

RELEASE = {"author": "Ana Okafor", "genre": "release"}


@pytest.mark.parametrize(
    ("written", "speaker"),
    [
        ("Senator Ana Okafor Tennessee,", "Ana Okafor"),
        ("Senator Ana Okafor New York,", "Ana Okafor"),
        ("Senator Ana Maria Washington", "Ana Maria Washington"),
    ],
)
def test_a_state_is_no_part_of_a_name(read, written, speaker):
    assert read(f'{written} said, "We will not pay for it."').at("not pay").speaker == speaker


def test_a_surname_may_be_a_word_for_a_place(read):
    story = read(
        "The survey was run by pollster Zenobia Creek near Miller Creek.",
        '"Voters are tired of it," says Dr. Creek.',
        '"They blame everyone now," Creek says.',
    )
    assert [speaker for speaker, _ in story.quotes()] == ["Zenobia Creek", "Zenobia Creek"]
    assert "Miller Creek" in story.names("place")


@pytest.mark.parametrize(("pronoun", "kind"), [("his", "person"), ("its", "organisation")])
def test_a_bare_name_is_typed_by_its_pronouns(read, pronoun, kind):
    story = read(f"Vantex defended {pronoun} plan on Monday.", '"We will not pay for it," Vantex said.')
    assert "Vantex" in story.names(kind)


def interview(read, label, title):
    lines = (f"{label}:", "Will you raise fares?", "PRIME MINISTER:", "No, we will not.")
    return read(*lines, f"{label}:", "But the drivers say-", *lines[2:], title=title, **RELEASE)


def test_an_interrupted_turn_under_its_label_is_speech(read):
    turn = interview(read, "PETER LINDQVIST", "Radio interview").at("drivers say")
    assert (turn.speaker, turn.fragment) == ("Peter Lindqvist", True)


@pytest.mark.parametrize(
    ("label", "title", "speaker"),
    [
        ("HOST", "Interview with Peter Lindqvist, Harbour Radio", "Peter Lindqvist"),
        ("LINDQVIST", "Interview with Peter Lindqvist", "Peter Lindqvist"),
        ("HOST", "Interview with Peter Lindqvist and Mary Voss", None),
        ("HOST", "Interview with Harbour Radio", None),
        ("CALLER", "Interview with Peter Lindqvist", None),
        ("PETER", "Interview with Peter and Mary", None),
    ],
)
def test_a_title_may_name_the_interviewer(read, label, title, speaker):
    assert interview(read, label, title).at("raise fares").speaker == speaker


@pytest.mark.parametrize(
    ("lead", "speaker"),
    [
        ("Dayton, OH Today Rep. Ana Okafor (OH-01)released", "Ana Okafor"),
        ("Dayton, OH Today Rep. Ana Okafor and Rep. Mary Voss released", None),
        ("A group that opposes Rep. Ana Okafor released", None),
    ],
)
def test_a_garbled_dateline_does_not_hide_who_released_a_statement(read, lead, speaker):
    story = read(f"{lead} the following statement on fares:", '"Fares are too high for working people."')
    assert story.at("too high").speaker == speaker


def test_a_quoted_phrase_in_the_lead_does_not_hide_who_released_a_statement(read):
    lead = "Rep. Ana Okafor released the following statement reacting to Gov. Tom Quill’s vow to close ‘a whole port.’"
    assert read(lead, "“To close a port over one lost race is unhinged.”").at("unhinged").speaker == "Ana Okafor"


@pytest.mark.parametrize(
    ("news", "fields", "speaker"),
    [
        ("was named to the transit panel", RELEASE, "Ana Okafor"),
        ("was named to the transit panel", {}, None),
        ("met a nurse from Dayton", RELEASE, None),
        ("met Mary Voss", RELEASE, None),
    ],
)
def test_the_first_quote_of_a_release_is_its_owners_if_nobody_else_is_there(read, news, fields, speaker):
    story = read(f"Congresswoman Ana Okafor {news}.", '"I will fight for lower fares every day."', **fields)
    assert story.at("lower fares").speaker == speaker


def test_a_quote_runs_on_where_paragraph_breaks_have_become_spaces(read):
    story = read('Ana Okafor said, "Fares are high. Buses are late.  "Roads are bad. We know it.  "That will change."')
    words = ["Fares are high. Buses are late.", "Roads are bad. We know it.", "That will change."]
    assert story.quotes() == [("Ana Okafor", each) for each in words]


@pytest.mark.parametrize(
    ("sentence", "speaker"),
    [
        ("Peter Lindqvist, who has often opposed Mayor John Brandt, lectured the council.", "Peter Lindqvist"),
        ("Peter Lindqvist took aim at Vance's transit policy.", "Peter Lindqvist"),
        ("Peter Lindqvist pointed to Vance's old speech.", None),
        ("Peter Lindqvist turned to Vance's brother.", None),
    ],
)
def test_someone_named_in_passing_does_not_take_a_pronoun(read, sentence, speaker):
    story = read("David Vance runs the buses.", sentence, '"Fares are too high," he said.')
    assert story.at("too high").speaker == speaker


def test_an_opening_clause_does_not_make_hearsay(read):
    story = read('When the club announced the plan, Ana Okafor called it "a waste of money."')
    assert story.at("waste").speaker == "Ana Okafor"


def test_the_reporter_may_finish_a_speakers_sentence(read):
    story = read('"I understand it," said Ana Okafor. "But shouting only adds to the anger" that closed the mill.')
    assert story.at("shouting").speaker == "Ana Okafor"


def test_a_verdict_on_anothers_words_is_not_theirs(read):
    story = read('Ana Okafor called David Vance\'s promise of "free buses for all" last night "a very bad joke."')
    assert story.at("bad joke").speaker == "Ana Okafor"


@pytest.mark.parametrize(
    "sentence",
    [
        'Ana Okafor spoke up, calling the 2010 law "a bad mistake."',
        'Ana Okafor called the 2010 law flawed in remarks and "a bad mistake."',
        'Ana Okafor called her 2008 campaign promise "a bad mistake."',
        'Ana Okafor dropped her 2008 campaign promise, saying, "It was a bad mistake."',
        'Ana Okafor defended her 2008 speech, saying, "It was no bad mistake."',
        'Ana Okafor called her vote in 2002 "a bad mistake."',
        'Ana Okafor called the law passed in 2010 "a bad mistake."',
        'Ana Okafor attacked the law passed in 2010, calling it "a bad mistake."',
        '"It was a bad mistake," Ana Okafor said of the law passed in 2010.',
        '"It was a bad mistake," Ana Okafor said of her vote in 2002.',
        '"It was a bad mistake," Ana Okafor said of her 2008 campaign.',
        '"It was a bad mistake," said Ana Okafor, his 2008 campaign manager.',
        'Recalling her 2008 campaign, Ana Okafor said, "It was a bad mistake."',
        'Ana Okafor regrets her 2008 campaign promise. "It was a bad mistake," she said.',
    ],
)
def test_a_year_about_something_else_does_not_date_a_remark(read, sentence):
    assert read(sentence).at("bad mistake").said_on == "2017-06-15"


@pytest.mark.parametrize(
    "sentence",
    [
        '"It was a bad mistake," Ana Okafor said during her 2008 campaign.',
        '"It was a bad mistake," Ana Okafor said in an interview published in 2008.',
        '"It was a bad mistake," Ana Okafor said of the law in a 2008 speech.',
        '"It was a bad mistake," Ana Okafor told a 2008 conference.',
        '"It was a bad mistake," Ana Okafor told Unplugged in 2008.',
        'Ana Okafor resigned in 2008, calling the law "a bad mistake."',
        'Ana Okafor deleted a 2008 tweet in which she called it "a bad mistake."',
        'Ana Okafor called the law "a bad mistake" in 2008.',
    ],
)
def test_the_year_of_the_occasion_dates_a_remark(read, sentence):
    assert read(sentence).at("bad mistake").said_on == "2008"


@pytest.mark.parametrize(
    "sentence",
    [
        'The club turned to Ana Okafor of Ohio, who said the plan was "a waste of money."',
        'By noon, Ana Okafor - who said the plan was "a waste of money" - left early.',
        'Ana Okafor has in the past described the plan as "a waste of money."',
        'Ana Okafor issued a statement describing the plan as "a waste of money."',
        'David Vance left. "Why such a waste of money?" Ana Okafor, the head of the club, said.',
    ],
)
def test_a_verb_finds_its_subject_past_the_words_between(read, sentence):
    assert read(sentence).at("waste").speaker == "Ana Okafor"


@pytest.mark.parametrize(
    ("between", "said_on"), [("Her office said in a new message why.", "2017-06-15"), ("Aides said so too.", None)]
)
def test_an_old_date_is_not_carried_past_other_words(read, between, said_on):
    story = read('In 2008, Ana Okafor said, "Fares are fair."', between, '"I oppose this rise," Okafor wrote.')
    assert story.at("oppose").said_on == said_on


def test_a_bare_surname_does_not_take_the_pronoun_of_an_unrecognised_name(read):
    story = read("Mayor Vance gloated.", "The show had Quillon compare Vance to a king.", '"It scares me," she said.')
    assert story.at("scares").speaker is None
