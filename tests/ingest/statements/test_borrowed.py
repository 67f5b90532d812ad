"""Words that stand beside one person's name and are another's, each with the like sentence where they are not."""

import pytest

WORDS = "the pier will never open"
SAID = f"“{WORDS.capitalize()},”"
WHOLE = f"“{WORDS.capitalize()}.”"


def speaker(read, text):
    found = read(*text.split(" / ")).found.statements
    return next((each.speaker for each in reversed(found) if each.kind == "direct"), None)


@pytest.mark.parametrize(
    "text",
    [
        f"{SAID} Ana Okafor said, quoting her late father.",
        f"{SAID} said Ana Okafor, reading the victim's statement.",
        f"Quoting Lou Vance, Ana Okafor said: {WHOLE}",
        f"{SAID} Ana Okafor recalled her daughter saying.",
        f"{SAID} Ana Okafor said she was told.",
        f"Ana Okafor said she was told by staff: {WHOLE}",
        f"Ana Okafor said the man pulled a knife and shouted: {WHOLE}",
        f"Ana Okafor said she heard someone yell “{WORDS}” and ran.",
        f"Ana Okafor agreed with Lou Vance that “{WORDS}.”",
        "Ana Okafor responded to criticism that she was “out of touch with voters.”",
        "Ana Okafor responded to Lou Vance calling her “out of touch with voters.”",
        "Ana Okafor slammed Lou Vance over his “go back to the docks” remark.",
        "Accused of being “cold and out of touch,” Ana Okafor said she would stay.",
        "Ana Okafor, once called “the queen of the docks,” has died.",
        "Ana Okafor was jailed and described as “a danger to the town.”",
        f"Ana Okafor was stopped at the gate and told: {WHOLE}",
        f"Ana Okafor was sent a letter saying “{WORDS}.”",
        "Ana Okafor pleaded guilty to “conspiracy to defraud the port.”",
    ],
)
def test_words_that_someone_hears_or_passes_on_are_not_theirs(read, text):
    assert speaker(read, text) is None


@pytest.mark.parametrize(
    "text",
    [
        "Ana Okafor responded to criticism that she lied, calling it “utterly false and absurd.”",
        "Ana Okafor called Lou Vance's remark “utterly false and absurd.”",
        "Ana Okafor, the mayor, described as “utterly false and absurd” the talk of a delay.",
        "Ana Okafor was angry and called the plan “utterly false and absurd.”",
        "Ana Okafor said visitors had to be asked “again and again to leave the pier.”",
        f"Ana Okafor ran to the gate and shouted: {WHOLE}",
        f"Ana Okafor sent a letter saying “{WORDS}.”",
    ],
)
def test_the_like_words_of_their_own_are(read, text):
    assert speaker(read, text) == "Ana Okafor"


@pytest.mark.parametrize(
    "subject",
    [
        "The father of missing schoolgirl Ana Okafor",
        "Supporters of jailed activist Ana Okafor",
        "Doctors treating injured rider Ana Okafor",
        "The school attended by pupil Ana Okafor",
        "Counsel for Ana Okafor",
        "Ana Okafor's arrest report",
        "Ana Okafor was sacked. Her dismissal letter",
        "Ana Okafor was sacked in a letter. The letter",
        "Ana Okafor has died, her family said in a statement. The statement",
        "A statement from Ana Okafor on behalf of the family",
        "A Riverbend Courier op-ed",
    ],
)
def test_a_name_in_the_subject_need_not_be_the_speaker(read, subject):
    assert speaker(read, f"{subject} said: {WHOLE}") is None


@pytest.mark.parametrize(
    "text",
    [
        f"Lou Vance was rescued by a passing fisherman. {SAID} he said.",
        f"Lou Vance denied the charge through his lawyer. {SAID} he said.",
        f"Lou Vance was interrupted by a heckler. {WHOLE}",
        f"Lou Vance met a fisherman. {SAID} he told Vance.",
        f"Tom Brandt took the stand. Lou Vance asked him why he left. / {SAID} he said.",
        f"Tom Brandt took the stand. / “Why did you leave?” Lou Vance asked. / {SAID} he answered.",
        f"Lou Vance read a statement on behalf of the family. / {SAID} he said.",
        f"Lou Vance was hurt. / His dad rushed to the scene. / He said: {WHOLE}",
        f"Lou Vance was jailed. / The recorder told him: “You are a danger.” / He added: {WHOLE}",
        "Tom Brandt praised the team. / Lou Vance scored twice. / “He is the best we have,” he said.",
        f"“We are ready,” Lou Vance said. The council disagreed. {WHOLE}",
        f"Lou Vance, 19, died on Monday. / His father Peter wept. / Mr Vance said so. / Mr Vance added: {WHOLE}",
    ],
)
def test_somebody_unnamed_may_have_the_floor(read, text):
    assert speaker(read, text) is None


@pytest.mark.parametrize(
    "text",
    [
        f"Lou Vance was rescued by a woman. {SAID} he said.",
        f"Lou Vance asked the council to wait. {SAID} he said.",
        f"Lou Vance runs the port. Mr Vance grew up there. His father built it. / Mr Vance said: {WHOLE}",
    ],
)
def test_the_person_keeps_the_floor_otherwise(read, text):
    assert speaker(read, text) == "Lou Vance"


@pytest.mark.parametrize(
    ("lead", "source", "body"),
    [
        ("Riverbend Council refused the plan.", "the school", None),
        ("The Harbour Authority fined a ferry operator.", "the company", None),
        ("The Harbour Authority fined a ferry operator.", "the agency", "Harbour Authority"),
        ("Harbour Motors will close the plant.", "the union", None),
        ("Harbour Motors will close the plant.", "the company", "Harbour Motors"),
        ("Harbour Motors was fined by the regulator.", "it", None),
    ],
)
def test_a_body_is_not_its_opponent(read, lead, source, body):
    assert speaker(read, f"{lead} {SAID} {source} said.") == body


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        ("said Lindquist, a fisherman", "Lindquist"),
        ("Mrs Lindquist said", "Lindquist"),
        ("Lindquist said", "Peter Lindqvist"),
    ],
)
def test_a_newcomer_with_a_like_surname_is_no_misspelling(read, tag, name):
    assert speaker(read, f"Peter Lindqvist came. Lindqvist cut the ribbon. Lindqvist smiled. / {SAID} {tag}.") == name
