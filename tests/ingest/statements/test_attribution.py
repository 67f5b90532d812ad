import pytest

ANA = "Mayor Ana Okafor opened the ferry terminal."
WORDS = "The tolls must go"


@pytest.mark.parametrize(
    ("sentence", "method"),
    [
        ("“The tolls must go,” Okafor said.", "name"),
        ("“The tolls must go,” said Okafor, who left early.", "name"),
        ("Okafor said, “The tolls must go.”", "name"),
        ("Okafor, a former pilot, told the council: “The tolls must go.”", "name"),
        ("“The tolls must go!” Okafor shouted.", "name"),
        ("“The tolls must go,” Okafor growled.", "name"),
        ("Okafor left the hall, saying, “The tolls must go.”", "name"),
        ("In Okafor’s words, “The tolls must go.”", "name"),
        ("“The tolls must go.” — Ana Okafor, mayor", "name"),
        ("“The tolls must go,” she said.", "pronoun"),
        ("“The tolls must go,” the mayor said.", "role"),
        ("Okafor was blunt: “The tolls must go.”", "introduced"),
        ("Okafor’s answer: “The tolls must go.”", "introduced"),
        ("Okafor released the following statement:\n\n“The tolls must go.”", "introduced"),
        ("“We tried,” Okafor said in a letter.\n\n“The tolls must go,” the letter said.", "document"),
        ("Okafor said the budget was thin. “The tolls must go.”", "continued"),
    ],
)
def test_a_quote_goes_to_its_speaker(read, sentence, method):
    statement = read(ANA, sentence).at(WORDS)
    assert (statement.kind, statement.speaker, statement.role) == ("direct", "Ana Okafor", "Mayor")
    assert statement.method == method
    assert not statement.fragment
    assert statement.confidence > 0.9


@pytest.mark.parametrize(
    "sentence",
    [
        "“The tolls must go,” a spokesman for Okafor said.",
        "“The tolls must go,” Okafor’s lawyer said.",
        "“The tolls must go,” said a man who met Okafor.",
        "“The tolls must go,” said Okafor’s rival, Peter Lindqvist.",
        "Critics of Okafor said, “The tolls must go.”",
        "People who know Okafor say, “The tolls must go.”",
        "Peter Lindqvist, an actor who plays Okafor, said, “The tolls must go.”",
        "After meeting Okafor, Rita Vance said, “The tolls must go.”",
        "An aide met reporters. “The tolls must go,” she said.",
        "Okafor did not say “The tolls must go.”",
        "Okafor never said, “The tolls must go.”",
        "Okafor denied saying “The tolls must go.”",
        "Okafor should have said, “The tolls must go.”",
        "If Okafor says “The tolls must go,” the vote will fail.",
        "Did Okafor say “The tolls must go”?",
        "Peter Lindqvist claimed that Okafor told him, “The tolls must go.”",
        "“The tolls must go,” Okafor said, according to Peter Lindqvist.",
        "Okafor and Peter Lindqvist said, “The tolls must go.”",
        "Okafor was told, “The tolls must go.”",
        "Okafor passed a sign that read “The tolls must go.”",
        "Okafor met Rita Vance, who runs the port. “The tolls must go,” she said.",
        "When Rita Vance arrived, she said, “The tolls must go.”",
        "“The tolls must go,” he said.",
        "“The tolls must go,” the governor said.",
        "“Should the fares rise too, in your view of the matter?” Okafor asked.\n\n“The tolls must go.”",
    ],
)
def test_words_near_a_name_are_not_that_persons(read, sentence):
    assert "Ana Okafor" not in {speaker for speaker, words in read(ANA, sentence).quotes() if WORDS in words}


def test_a_doubtful_speaker_is_only_a_candidate(read):
    statement = read(ANA, "Peter Lindqvist claimed that Okafor told him, “The tolls must go.”").at(WORDS)
    assert (statement.speaker, statement.candidate, statement.method) == (None, "Ana Okafor", "hearsay")
    assert statement.confidence < 0.9


def test_a_job_between_name_and_verb_and_a_later_pronoun(read):
    story = read("“Fares are too high,” Rita Vance, a ferry pilot, said. “And tolls are worse,” she added.")
    assert story.quotes() == [("Rita Vance", "Fares are too high,"), ("Rita Vance", "And tolls are worse,")]
    assert story.names()["Rita Vance"].gender == "female"


def test_a_cue_inside_a_quote_gives_two_parts_of_one_remark(read):
    story = read(ANA, "“We tried,” she said, “and we failed.”", "“Next year is different,” she said.")
    first, second, third = story.found.statements
    assert first.remark == second.remark != third.remark
    assert not second.fragment
    assert story.body[slice(*first.source_span)] == "she"
    assert story.body[slice(*second.sentence)] == "“We tried,” she said, “and we failed.”"


@pytest.mark.parametrize(
    "paragraphs",
    [
        ("Okafor said: “The pier is old.", "“The ramp is worse.", "“The roof leaks.", "“We will mend all three.”"),
        ("“The pier is old.", "“The ramp is worse.", "“The roof leaks.", "“We will mend all three,” Okafor said."),
    ],
)
def test_a_quote_over_paragraphs_has_one_speaker(read, paragraphs):
    statements = read(ANA, "Peter Lindqvist runs the port.", *paragraphs).found.statements
    assert [(each.speaker, each.remark) for each in statements] == [("Ana Okafor", 0)] * 4


@pytest.mark.parametrize(
    "sentence",
    [
        '“The tolls must go," Okafor said.',
        "''The tolls must go,'' Okafor said.",
        "``The tolls must go,'' Okafor said.",
        "‘The tolls must go,’ Okafor said.",
        "'The tolls must go,' Okafor said. The drivers' union cheered.",
        "”The tolls must go,“ Okafor said.",
        "“The tolls must go, Okafor said.",
    ],
)
def test_every_style_of_marks(read, sentence):
    assert read(ANA, sentence).quotes() == [("Ana Okafor", "The tolls must go,")]


def test_a_quote_never_closed_ends_with_its_sentence(read):
    story = read(ANA, "Okafor said, “The tolls must go. The council then adjourned.", "It meets again in July.")
    assert story.quotes() == [("Ana Okafor", "The tolls must go.")]


@pytest.mark.parametrize(
    "sentence",
    [
        "Robert “Bobby” Vance said nothing.",
        "Okafor wrote a memoir, “A Life on the Water.”",
        "Okafor spoke on “Good Morning Harbour” on Monday.",
        "Okafor’s so-called “fair fares plan” failed.",
        "The “temporary” toll is nine years old.",
        "Marchers held signs reading “Okafor must go now.”",
    ],
)
def test_marks_that_hold_no_speech(read, sentence):
    assert read(ANA, sentence).quotes() == []


def test_a_short_reversal_is_kept(read):
    assert read(ANA, "“I was simply wrong,” she said.").quotes() == [("Ana Okafor", "I was simply wrong,")]


def test_a_nested_quote_and_an_insertion_stay_with_the_outer_speaker(read):
    words = "Peter Lindqvist told me, ‘Keep [the tolls] for now,’ and I laughed,"
    story = read(ANA, f"“{words}” Okafor said.")
    assert story.quotes() == [("Ana Okafor", words)]
    assert story.at("laughed").about == ("Peter Lindqvist",)


def test_a_fragment_is_marked_and_keeps_its_sentence(read):
    story = read(ANA, "Okafor called the toll “a tax on getting home.”")
    statement = story.at("a tax")
    assert (statement.speaker, statement.fragment) == ("Ana Okafor", True)
    assert story.body[slice(*statement.sentence)].startswith("Okafor called")


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Okafor said on Monday that she would not raise fares.", "she would not raise fares"),
        ("Okafor told the council the pier was unsafe.", "the pier was unsafe"),
        ("The pier is not safe, Okafor warned.", "The pier is not safe"),
        ("According to Okafor, the pier is unsafe.", "the pier is unsafe"),
        ("Okafor said Monday’s vote was unfair.", "Monday’s vote was unfair"),
        ("Okafor said the pier was unsafe, but Peter Lindqvist said it was fine.", "the pier was unsafe"),
    ],
)
def test_reported_speech(read, sentence, words):
    story = read(ANA, sentence)
    statement = story.at(words)
    assert (statement.kind, statement.speaker, story.words(statement)) == ("indirect", "Ana Okafor", words)


@pytest.mark.parametrize(
    "sentence", ["Okafor would not say that fares will rise.", "Okafor announced a plan for the pier."]
)
def test_what_is_no_report(read, sentence):
    assert read(ANA, sentence).found.statements == ()


@pytest.mark.parametrize(
    "sentence",
    [
        "“She has not decided,” Okafor spokesman Peter Lindqvist said.",
        "“She has not decided,” said Peter Lindqvist, a spokesman for Okafor.",
        "“She has not decided,” said the mayor’s spokesman, Peter Lindqvist.",
    ],
)
def test_a_spokesperson_speaks_for_someone(read, sentence):
    statement = read(ANA, sentence).at("decided")
    assert (statement.speaker, statement.on_behalf_of) == ("Peter Lindqvist", "Ana Okafor")


def test_an_organisation_speaks(read):
    story = read("The Harbour Ferry Company said fares would rise.", "“We have no other choice,” the company said.")
    assert [each.speaker for each in story.found.statements] == ["Harbour Ferry Company"] * 2


def test_an_office_is_that_of_its_holder_at_the_time(read):
    story = read("Former Mayor Rita Vance met Mayor Ana Okafor.", "It rained.", "“The tolls must go,” the mayor said.")
    assert story.at(WORDS).speaker == "Ana Okafor"


def test_the_items_of_a_round_up_keep_to_their_own_subjects(read):
    story = read(ANA, "“Peter Lindqvist is wrong,” she said.", "Coach Rita Vance said the Harbour Rowing Club won.")
    assert [each.about for each in story.found.statements] == [("Peter Lindqvist",), ("Harbour Rowing Club",)]


def test_a_reporters_credit_does_not_sign_the_second_half_of_a_quote(read):
    story = read("“It is true,” Ana Okafor said. “I was surprised to hear it.”", "- Rita Vance")
    assert story.at("surprised").speaker == "Ana Okafor"


def test_a_quote_that_runs_on_is_no_retort(read):
    story = read("“What have they done?” Ana Okafor said.", "“Nothing at all.", "“They have had their chance.”")
    assert {speaker for speaker, _ in story.quotes()} == {"Ana Okafor"}
