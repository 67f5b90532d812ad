"""Questions that name one person but ask for another's words, or for another's time."""

from dataclasses import replace

import pytest
from stories import Says, load, story

from saidwhen.core.dates import Period
from saidwhen.core.evidence import Plan
from saidwhen.planner import gather


def months(year, name, role):
    return [
        (f"{year}-{month:02}-10", Says(name, f"We must end the tolls on pier {year}{month}, I say.", role))
        for month in range(1, 13)
    ]


@pytest.fixture(scope="module")
def town(database, new_archive_name):
    said = months(2010, "Marguerite Voss", "Mayor") + months(2011, "Anselm Quill", "Mayor")
    said += months(2012, "Marguerite Voss", "Mayor")
    said += [
        ("2011-05-01", Says("Marguerite Voss", "The tolls are a burden on our harbor.")),
        ("2011-06-01", Says("Ivo Lund", "The tolls must stay.", "Voss's lawyer")),
        ("2011-06-02", Says("Edda Marsh", "The tolls must rise.", "Governor of Skerry")),
        ("2011-06-03", Says("Piet Skerry", "The tolls are fine.")),
        ("2011-06-04", Says("Rosa Dahl", "I think that the tolls hurt every family on the island.", "economist")),
        (
            "2011-06-05",
            Says("Abe Tarn", "We should double the tolls, because the bridge is falling down.", "economist"),
        ),
        ("2011-06-06", Says("Tobias Hale", "The tolls are lawful.", "Chief Justice")),
        ("2011-06-07", Says("Nils Oden", "The tolls are odd.", "the mayor's spokesman")),
        ("2011-06-08", Says("William Marsh", "The ferry is new to me.")),
        ("2011-07-01", Says("Anselm Quill", "The debates were fair, and I won the debates.")),
        ("2011-07-02", Says("Anselm Quill", "The harbor is deep, and the harbor is ours.")),
    ]
    store = database.store(new_archive_name())
    load(store, *(story(f"a{number}", day, says) for number, (day, says) in enumerate(said)))
    return store


def speakers(evidence):
    return [speaker.name for speaker in evidence.plan.speakers]


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("What has Voss's lawyer said about tolls?", ["Ivo Lund"]),
        ("What did Voss's letter say about tolls?", ["Marguerite Voss"]),
        ("What will Marsh say about tolls?", ["Edda Marsh"]),
        ("What did Voss's dissent say about tolls?", ["Marguerite Voss"]),
        ("What did the governor of Skerry say about tolls?", ["Edda Marsh"]),
        ("What did the chief justice say about tolls?", ["Tobias Hale"]),
        ("What did the mayor say about tolls?", ["Marguerite Voss", "Anselm Quill"]),
        ("Does Voss agree with Quill on tolls?", ["Marguerite Voss", "Anselm Quill"]),
        ("Who is softer on tolls, Voss or Quill?", ["Marguerite Voss", "Anselm Quill"]),
    ],
)
def test_the_speaker(town, question, names):
    evidence = gather(town, question)
    assert (speakers(evidence), evidence.plan.topic.label) == (names, "tolls")


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("What has Voss's daughter said about tolls?", "unknown_person"),
        ("What have Voss's critics said about tolls?", "nothing_on_topic"),
        ("What has Voss's team said about tolls?", "unknown_person"),
        ("What have Voss officials said about tolls?", "nothing_on_topic"),
        ("What has the WHO said about tolls?", "unknown_person"),
        ("Voss on IT", "no_subject"),
        ("Voss on tolls in her second term", "unknown_period"),
        ("What did the mayor say about tolls in 1990?", "outside_archive"),
    ],
)
def test_no_other_answer_is_given_instead(town, question, reason):
    assert gather(town, question).abstention.reason == reason


@pytest.mark.parametrize("question", ["economists on tolls", "Which economist talked about tolls?"])
def test_a_kind_of_speaker(town, question):
    evidence = gather(town, question)
    assert (speakers(evidence), evidence.plan.topic.label, len(evidence.sources)) == ([], "tolls", 2)


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("Quill, the harbor, and tolls", "harbor tolls"),
        ("Quill on tolls in the harbor era", "tolls harbor"),
        ("Quill on the debates", "debates"),
        ("Quill on the harbour", "harbor"),
        ("Quill on Voss as mayor", "voss mayor"),
    ],
)
def test_the_subject(town, question, label):
    plan = gather(town, question).plan
    assert (plan.topic.label, plan.period) == (label, Period())


@pytest.mark.parametrize("question", ["Reaction to Voss's tolls", "How has Voss been criticised on tolls?"])
def test_the_one_who_is_judged_is_the_subject(town, question):
    plan = gather(town, question).plan
    assert (plan.speakers, plan.topic.label) == ((), "voss tolls")


def test_each_speaker_has_their_own_term(town):
    evidence = gather(town, "Quill and Voss on tolls as mayor")
    assert evidence.plan.period.first.year < 2010 < 2012 <= evidence.plan.period.last.year


def test_a_speaker_may_ask_after_how_another_was_judged(town):
    assert speakers(gather(town, "What was Quill's view of how Voss was criticised?")) == ["Anselm Quill"]


def test_the_term_of_another(town):
    evidence = gather(town, "Voss on tolls during the Quill administration")
    assert speakers(evidence) == ["Marguerite Voss"]
    assert Period.between("2010-11", "2012-01").overlap(evidence.plan.period) == evidence.plan.period


@pytest.mark.parametrize(
    ("question", "names", "period"),
    [
        ("and before that?", ["Marguerite Voss"], Period.between(None, "2010")),
        ("and the year after?", ["Marguerite Voss"], Period.of("2012")),
        ("what about Quill?", ["Anselm Quill"], Period.of("2011")),
        ("same for Quill", ["Anselm Quill"], Period.of("2011")),
        ("how does that compare with Quill?", ["Marguerite Voss", "Anselm Quill"], Period.of("2011")),
    ],
)
def test_a_follow_up(town, question, names, period):
    evidence = gather(town, question, previous=gather(town, "Voss on tolls in 2011").plan)
    assert (speakers(evidence), evidence.plan.topic.label, evidence.plan.period) == (names, "tolls", period)


def test_a_pronoun_that_cannot_mean_the_last_speaker(town):
    previous = Plan(
        kind="position", speakers=(replace(gather(town, "Quill on tolls").plan.speakers[0], gender="male"),)
    )
    assert gather(town, "what did she say about tolls?", previous=previous).abstention.reason == "unknown_person"
