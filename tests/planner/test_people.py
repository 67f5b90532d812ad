"""Names and titles, in an archive whose own spellings and titles are unreliable."""

import pytest
from stories import Says, load, story

from saidwhen.planner import gather


def tolls(number):
    return f"The harbour tolls are a burden on family number {number}, and we must end the tolls."


@pytest.fixture(scope="module")
def town(database, new_archive_name):
    days = [f"{year}-{month:02}-10" for year in range(2010, 2020) for month in (2, 5, 8, 11)]
    roles = ["Governor"] * 16 + ["former Governor", "former Governor", "Governor"] * 8
    said = [(day, Says("Marguerite Voss", tolls(day), role)) for day, role in zip(days, roles, strict=True)]
    said += [(day, Says("Anselm Quill", tolls(f"{day} again"), "Justice")) for day in days[:4]]
    said += [("2019-12-01", Says("Marguerite Voss", "The ferry is old.", "Quill ally"))]
    said += [
        ("2015-03-01", Says("Margerite Voss", "The ferry is late.")),
        ("2015-04-01", Says("Tobias Justice", "The ferry is early.")),
        ("2015-05-01", Says("Quill Voss", "The ferry is full.")),
        ("2015-06-01", Says("Edda Marsh", "The library should open on Sundays, and I will vote for the library.")),
        ("2015-06-02", Says("Edda Marsh", "We must pay for the library.", "Treasurer")),
        ("2015-06-03", Says("Dr. Abe Said", "The ferry is slow.")),
        ("2015-06-04", Says("Ports Edda", "The ferry is cold.")),
        ("2015-06-05", Says("Edda Marsh", "The ferry is dear.", "Minister for Ports")),
        ("2015-06-06", Says("Ivo Lund", "The tolls must stay.", "Voss adviser")),
        ("2015-06-07", Says("Ivo Lund Jr.", "The tolls must rise.")),
        ("2015-06-08", Says("Rosa Ketil-Dahl", "The tolls must fall.")),
        ("2015-06-09", Says("Y Tarn", "Route 5 must have tolls.")),
        ("2015-07-01", Says("Piet Marsh", "The library costs too much, and we must close the library.")),
    ]
    store = database.store(new_archive_name())
    load(store, *(story(f"a{number}", day, says) for number, (day, says) in enumerate(said)))
    return store


def speakers(evidence):
    return [speaker.name for speaker in evidence.plan.speakers]


def test_a_slip_that_the_archive_also_made_finds_the_real_person(town):
    assert speakers(gather(town, "Margerite Voss on tolls")) == ["Marguerite Voss"]


def test_a_title_that_is_also_a_surname(town):
    assert speakers(gather(town, "What did Justice Quill say about tolls?")) == ["Anselm Quill"]


def test_a_term_of_office_ends_where_former_takes_over(town):
    during = gather(town, "Marguerite Voss on tolls while she was governor")
    after = gather(town, "Marguerite Voss on tolls after she was governor")
    assert during.plan.period.last == after.plan.period.first
    assert during.plan.period.last.year == 2013
    assert min(source.published.year for source in after.sources) == 2014


def test_a_name_that_topic_and_period_cannot_settle_offers_the_choices(town):
    refusal = gather(town, "What did Marsh say about the library?").abstention
    assert (refusal.reason, set(refusal.choices)) == ("ambiguous_name", {"Edda Marsh", "Piet Marsh"})
    assert speakers(gather(town, "What did Marsh say about the library in July 2015?")) == ["Piet Marsh"]


def test_an_office_that_bounds_the_time_also_settles_the_name(town):
    assert speakers(gather(town, "Marsh on the library while she was treasurer")) == ["Edda Marsh"]


def test_a_name_does_not_run_over_a_comma(town):
    assert speakers(gather(town, "Quill, Voss and Edda Marsh on tolls"))[:2] == ["Anselm Quill", "Marguerite Voss"]


def test_a_name_within_the_subject_is_not_the_speaker(town):
    assert speakers(gather(town, "What was said about the ferry Anselm Quill")) == []
    assert gather(town, "What did xqz say about the early Anselm Quill ferry?").abstention.reason == "unknown_person"


def test_a_plural_role_keeps_to_those_whom_the_articles_call_so(store):
    said = [
        ("Ada Voss", "I want the harbour toll to be cut in half by the spring.", "Sen."),
        ("Tom Quill", "The harbour toll pays for every crane that we have on the quay.", "Senator"),
        ("Eva Tarn", "The harbour toll is ruining my trade, and it has to go.", "economist"),
        ("Lou Crane", "The harbour toll will come up in the chamber next week.", "Senate aide"),
        ("Ida Marsh", "A night ferry would more than pay for itself within a year.", "economist"),
    ]
    load(store, *(story(f"a{n}", f"202{n}-03-01", Says(*each)) for n, each in enumerate(said)))
    for question in ("What have senators said about the harbour toll?", "senators on the harbour toll"):
        evidence = gather(store, question)
        assert [source.article_id for source in evidence.sources] == ["a0", "a1"]
        assert "keeps to speakers whose role" in evidence.facts[0].sentence
    assert "given such a role" in gather(store, "What did senators say about the night ferry?").abstention.text
    assert len(gather(store, "tolls on the harbour").sources) == 4
    counting = gather(store, "How many times have senators spoken about the harbour toll?")
    assert not any(fact.kind == "figure" for fact in counting.facts)


@pytest.mark.parametrize(
    ("question", "speaker"),
    [
        ("What has Dr. Quill said about tolls?", "Anselm Quill"),
        ("What has Voss adviser Ivo Lund said about tolls?", "Ivo Lund"),
        ("what has voss adviser ivo lund said about tolls?", "Ivo Lund"),
        ("What has Minister for Ports Edda Marsh said about tolls?", "Edda Marsh"),
        ("What has Lund Jr. said about tolls?", "Ivo Lund Jr."),
        ("What has RKD said about tolls?", "Rosa Ketil-Dahl"),
        ("Quill, the island justice, on tolls", "Anselm Quill"),
        ("What has Anselm Quill of Marsh said about tolls?", "Anselm Quill"),
        ("Justice Quill (D-Skerry) on tolls", "Anselm Quill"),
        ("Give me 5 quotes from Quill on tolls", "Anselm Quill"),
        ("Hi! Could you help me find Quill's current position on tolls? Thanks!", "Anselm Quill"),
        ("I'm writing a paper on tolls. What has Quill said?", "Anselm Quill"),
        ("List Quill's remarks with respect to tolls in chronological order", "Anselm Quill"),
        ("How has Quill framed tolls?", "Anselm Quill"),
        ("What is Quill proposing on tolls?", "Anselm Quill"),
    ],
)
def test_titles_and_patter_are_neither_speaker_nor_subject(town, question, speaker):
    evidence = gather(town, question)
    assert (speakers(evidence), evidence.plan.topic.label) == ([speaker], "tolls")


def test_two_names_and_a_comma_are_two_speakers(town):
    assert speakers(gather(town, "Anselm Quill, Edda Marsh on tolls")) == ["Anselm Quill", "Edda Marsh"]


def test_a_word_that_could_ask_is_the_subject_once_the_question_is_put(town):
    assert gather(town, "What has Quill said about ferry support?").plan.topic.label == "ferry support"
