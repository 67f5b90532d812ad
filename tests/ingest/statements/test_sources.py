"""Speakers that any reader sees, though no plain "Okafor said" stands beside the words."""

import pytest

WHOLE = "“The pier will open on time, whatever the winter may bring to the harbour.”"
TAGGED = "“The pier will open on time,”"
PART = "“the pier will open on time, whatever the winter brings.”"
MET = "Mayor Ana Okafor toured the harbour with engineer Lou Vance."
TRUST = "The Harbour Trust said that it had spent the grant."


@pytest.fixture
def who(read):
    def run(*paragraphs):
        return next((name for name, words in read(*paragraphs).quotes() if "pier will" in words), None)

    return run


@pytest.mark.parametrize(
    ("paragraphs", "speaker"),
    [
        ([f"{TAGGED} Lou B. King Jr., secretary of the board, said."], "Lou B. King Jr."),
        ([f"{TAGGED} spokeswoman Rita deLorne said."], "Rita deLorne"),
        ([MET, f"{TAGGED} Okafor replied.6"], "Ana Okafor"),
        ([MET, f"But do not worry, says Okafor: {WHOLE}"], "Ana Okafor"),
        ([MET, f"Okafor said the work was done and went so far as to say, {WHOLE}"], "Ana Okafor"),
        ([MET, f"Okafor then shows a slide of the harbour, adding, {WHOLE}"], "Ana Okafor"),
        ([MET, f"Days after Vance was dismissed, Okafor sent a message to her critics: {WHOLE}"], "Ana Okafor"),
        ([MET, "Okafor heralded it in May as the “proof that the pier will open.”"], "Ana Okafor"),
        ([MET, f"Okafor praised the harbour crew saying, {WHOLE}"], "Ana Okafor"),
        ([MET, f"When the club announced a delay, Okafor had a fit, tweeting {WHOLE}"], "Ana Okafor"),
        ([MET, f"Okafor liked the plan so much that she stayed, saying {PART}"], "Ana Okafor"),
        ([MET, f"In the words of Okafor, {PART}"], "Ana Okafor"),
        ([MET, f"Okafor believes that {PART}"], "Ana Okafor"),
        ([MET, f"Vance said the work was late, though Okafor said {PART}"], "Ana Okafor"),
        ([MET, f"The Post reported that Okafor told voters {PART}"], "Ana Okafor"),
        ([MET, "Okafor said that “the pier will open on time,” the Dayton Herald reported."], "Ana Okafor"),
        ([MET, f"Okafor's deleted tweet read: {WHOLE}"], "Ana Okafor"),
        ([MET, f"Most replies echoed this statement from Okafor: {WHOLE}"], "Ana Okafor"),
        ([f"{TAGGED} said radio contributor and conservative activist Lou Vance."], "Lou Vance"),
        ([MET, f"Although critics have said it is late, Okafor said {PART}"], "Ana Okafor"),
        ([MET, "“We tried,” Okafor said. “The pier will open in time” to greet the fleet."], "Ana Okafor"),
        (["It is a job that “means the pier will open,” Lou Vance, a pilot, said."], "Lou Vance"),
        ([f"News from the harbour - {WHOLE} – Lou Vance."], "Lou Vance"),
        ([f"Added Lou Vance, a pilot, {WHOLE}"], "Lou Vance"),
        ([f"His uncle, Lou Vance, told reporters that {PART}"], "Lou Vance"),
        ([f"The surgeon on call that night, Dr. Lou Vance, said: {WHOLE}"], "Lou Vance"),
        ([f"{TAGGED} U.S. trade expert and author Lou Vance said."], "Lou Vance"),
        ([f"{TAGGED} Lou Vance, a pilot at the harbour."], "Lou Vance"),
        (["“Who says the pier will open?” Lou Vance, 77, asked with a frown."], "Lou Vance"),
        ([f"Lou Vance, a former aide to Rita Brandt who testified in the case, said {WHOLE}"], "Lou Vance"),
        ([f"Lou Vance -- father of two and a pilot -- said that {PART}"], "Lou Vance"),
        ([WHOLE, "-- Mayor Ana Okafor addressing voters"], "Ana Okafor"),
        (['"We tried," said Mayor Ana Okafor. "The pier will open on time."But the town has doubts.'], "Ana Okafor"),
    ],
)
def test_a_person_is_found(who, paragraphs, speaker):
    assert who(*paragraphs) == speaker


@pytest.mark.parametrize(
    "paragraphs",
    [
        [TRUST, f"{TAGGED} the trust tweeted."],
        [TRUST, f"{TAGGED} the Trust said."],
        [f"A Harbour Trust statement said {PART}"],
        [f"A Harbour Trust statement issued Tuesday night said {PART}"],
        [f"A 1998 Harbour Trust report found that {PART}"],
        ["A study by the Harbour Trust looked at the tides.", f"{TAGGED} said the study."],
        [f"The delay was denied by the Harbour Trust, which said that {PART}"],
        ["The Harbour Trust has more on the works:", WHOLE],
        ["The Harbour Trust shared the following statement:", WHOLE],
        ["Harbour Trust: “The pier will open on time, whatever the winter may bring to the harbour or to the town.”"],
    ],
)
def test_an_organisation_is_found(who, paragraphs):
    assert who(*paragraphs) == "Harbour Trust"


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Okafor said the work on the harbour was done.", WHOLE],
        ["Okafor said the work had been held up by Vance.", WHOLE],
        [f"“We are nearly done with all of it,” Okafor said. In the end {PART}"],
        ["Pressed by a lawyer, Rita Brandt, Okafor admitted the delay.", f"{TAGGED} she added."],
        ["Okafor, a builder appointed by Gov. Rita Brandt, has kept quiet.", f"{TAGGED} she said."],
        ["Engineer Rita Brandt left.", f"It was all in Okafor's essay, in which she wrote: {WHOLE}"],
    ],
)
def test_the_person_in_focus_goes_on(who, paragraphs):
    assert who(MET, *paragraphs) == "Ana Okafor"


@pytest.mark.parametrize(
    "paragraphs",
    [
        [f"{TAGGED} CEO Ana Okafor and the firm's president, Lou Vance, wrote to staff."],
        [f"{TAGGED} Okafor, of Dayton, and Vance, of Akron, said."],
        [f"Okafor claims that she received a text saying, {WHOLE}"],
        [f"There were the words Okafor had hoped to find: {WHOLE}"],
        [f"Vance made clear that Okafor believes {PART}"],
        [f"CNBC cited a spokesman as saying {PART}"],
        ["According to Vance, Okafor made the following statement:", WHOLE],
        ["The Harbour Trust released this statement on the family's behalf:", WHOLE],
        [f"{TAGGED} Okafor, Brandt, and Vance write."],
        [f"A Senate report said {PART}"],
        [f"{TAGGED} said one Harbour Trust insider."],
        ["The Harbour Trust sued the Canal Trust.", f"{TAGGED} the trust said."],
    ],
)
def test_shared_or_borrowed_words_have_no_speaker(who, paragraphs):
    assert who(MET, *paragraphs) is None


def test_an_outlet_that_quotes_someone_is_not_the_speaker(who):
    assert who("Ana Okafor saw the pier.", f"{TAGGED} The Guardian quoted her as saying.") in ("Ana Okafor", None)


def test_a_rival_named_in_contrast_does_not_take_the_pronoun(who):
    poll = "A poll shows the senator ahead, while former Governor Peter Lindqvist follows him."
    assert who("Sen. Carl Dunn said he would win.", poll, f"{TAGGED} he said.") != "Peter Lindqvist"


def test_a_link_to_another_story_does_not_take_the_pronoun(who):
    link = "'I Hope You Listen': Rita Brandt Blasts Harbour Plan in Council Speech"
    assert who("Mayor Ana Okafor said the work was done.", link, f"{TAGGED} she said.") is None


def test_an_employer_does_not_take_its_reporters_words(who):
    assert who(f"Lou Vance of the nonprofit news site Axios tweeted that {PART}") == "Lou Vance"


def test_the_pope_is_the_one_whom_the_story_names(who):
    assert who("Pope Felix toured the harbour.", f"{TAGGED} the Pope said.") == "Felix"


def test_an_excerpt_that_lost_its_breaks_is_not_given_to_someone_quoted_in_it(who):
    excerpt = '"The pier will open in May. "It is late," said Lou Vance, a pilot.'
    assert who("The Dayton Herald reports:", excerpt) != "Lou Vance"
