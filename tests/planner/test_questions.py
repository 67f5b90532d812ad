"""Readers' questions, from their words to the evidence, on the demo archive."""

from datetime import date

import pytest

from saidwhen.core.dates import Period
from saidwhen.core.evidence import Advice
from saidwhen.planner import gather

DENSITY = "How did Mayor Reyes's position on the downtown density ordinance change from 2014 to 2025?"


def said(evidence):
    return [
        next(each for each in source.statements if each.remark == source.remark)
        for source in evidence.sources
        if source.remark is not None
    ]


def facts(evidence, kind):
    return " ".join(fact.sentence for fact in evidence.facts if fact.kind == kind)


def test_a_question_about_change_searches_each_window_and_names_the_gaps(demo_store):
    evidence = gather(demo_store, DENSITY)
    (windows,) = (query.parameters["windows"] for query in evidence.queries if query.name == "planner/windows")
    assert len({window["first"] for window in windows if window["keys"]}) == len(windows) >= 3
    years = [int(statement.said_on[:4]) for statement in said(evidence)]
    assert min(years) == 2014
    assert max(years) >= 2024
    assert {statement.speaker for statement in said(evidence)} == {"Elena Reyes"}
    assert "2017" in facts(evidence, "gap")
    assert evidence.lead == ("S1", "S2")
    (turn,) = (source for source in evidence.sources if source.focus)
    assert turn.article_id == "rl-2022-02-03-reyes-backs-density"


@pytest.mark.parametrize(
    ("question", "speakers"),
    [
        ("elena reyes densty ordinence", ["Elena Reyes"]),
        ("anita kowalczyks on cameras", ["Anita Kowalczyk"]),
        ("elena reyes on the orddinnance", ["Elena Reyes"]),
        ("ELENA ON DENSITY", ["Elena Reyes"]),
        ("reyes on statistics in baseball", ["Victor Reyes"]),
        ("What did the police chief say about cameras in 2015?", ["Harold Stroud"]),
        ("What did the police chief say about cameras in 2024?", ["Anita Kowalczyk"]),
        ("Reyes vs Raman on density", ["Elena Reyes", "Priya Raman"]),
        ("Who opposed the density ordinance?", []),
    ],
)
def test_who_is_meant(demo_store, question, speakers):
    evidence = gather(demo_store, question)
    assert [speaker.name for speaker in evidence.plan.speakers] == speakers
    assert said(evidence)
    assert not speakers or {statement.speaker for statement in said(evidence)} == set(speakers)


def test_a_compound_that_the_archive_spells_apart_is_found(demo_store):
    assert gather(demo_store, "dunleavy on the floodwall").plan.topic.label == "flood wall"


def test_a_settled_name_is_announced(demo_store):
    assert "Victor Reyes, not Elena Reyes" in facts(gather(demo_store, "reyes on statistics in baseball"), "meant")


def test_a_change_with_no_topic_follows_the_usual_one_and_says_so(demo_store):
    evidence = gather(demo_store, "how did the mayor's position change from 2014 to 2025?")
    assert "density" in evidence.plan.topic.label
    assert evidence.plan.topic.label in facts(evidence, "meant")


def test_a_follow_up_keeps_the_speaker_and_the_topic(demo_store):
    earlier = gather(demo_store, DENSITY).plan
    plan = gather(demo_store, "and in 2019?", previous=earlier).plan
    assert (plan.speakers, plan.topic, plan.period) == (earlier.speakers, earlier.topic, Period.of("2019"))
    assert "wall" in gather(demo_store, "what about the flood wall?", previous=earlier).plan.topic.label


def test_an_event_is_dated_by_the_archive(demo_store):
    evidence = gather(demo_store, "what did dunleavy say about the wall after the flood")
    assert evidence.plan.period.first.isoformat().startswith("2019-04")
    assert all(statement.said_on >= "2019-04" for statement in said(evidence))


def test_an_event_that_only_the_question_dates_bounds_the_answer_and_says_so(demo_store):
    evidence = gather(demo_store, "What did Elena Reyes say about density before the 2016 eclipse?")
    assert facts(evidence, "meant") == "This answer covers the time up to December 31, 2016."
    assert max(statement.said_on for statement in said(evidence)) < "2017"


def test_a_spokesperson_is_not_taken_for_the_one_spoken_for(demo_store):
    evidence = gather(demo_store, "What did Elena Reyes's spokeswoman say about density?")
    assert "Elena Reyes" not in {statement.speaker for statement in said(evidence)}


def test_a_verb_of_speech_asks_for_words_only_after_a_person(demo_store):
    assert gather(demo_store, "When did Walter Dunleavy reject the flood wall?").plan.kind == "position"
    other = gather(demo_store, "When did the council reject the flood wall?")
    assert other.abstention or other.plan.kind == "fact"


def test_remarks_in_place_of_a_missing_fact_are_marked_as_such(demo_store):
    evidence = gather(demo_store, "Where did Walter Dunleavy measure the flood wall?")
    assert "No sentence that answers this" in facts(evidence, "meant")
    assert {statement.speaker for statement in said(evidence)} == {"Walter Dunleavy"}


def test_as_of_hides_what_was_published_later(demo_store):
    evidence = gather(demo_store, "How has Elena Reyes changed on density?", as_of=date(2016, 12, 31))
    assert evidence.sources
    assert max(source.published for source in evidence.sources) <= date(2016, 12, 31)


def test_first_means_earliest_in_this_archive(demo_store):
    evidence = gather(demo_store, "When did Priya Raman first speak about the density ordinance?")
    assert {source.published for source in evidence.sources} == {date(2014, 1, 22)}
    assert "in this archive" in facts(evidence, "earliest")


def test_a_count_comes_from_a_typed_query(demo_store):
    total, by_year = (f for f in gather(demo_store, "How often did Elena Reyes speak about density, by year?").facts)
    assert total.basis["rows"][0]["count"] == sum(row["count"] for row in by_year.basis["rows"]) > 0


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How many homes has the density ordinance produced?", "780"),
        ("How many acres is the waterfront parcel?", "four"),
    ],
)
def test_a_factual_question_gets_the_articles_sentences(demo_store, question, answer):
    evidence = gather(demo_store, question)
    assert any(answer in source.words(source.focus) for source in evidence.sources)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("What has Thaddeus Vonnegar said about the flood wall?", "unknown_person"),
        ("what has mayor vonnegar said about the flood wall", "unknown_person"),
        ("What has Octavio Reyes said about density?", "unknown_person"),
        ("What does Victor Reyes think about the density ordinance?", "nothing_on_topic"),
        ("What did Elena Reyes promise developers about the waterfront lot?", "nothing_on_topic"),
        ("elena reyes vaping ordinance", "nothing_on_topic"),
        ("What did Elena Reyes say about density in 2017?", "nothing_in_period"),
        ("What did Elena Reyes say about density in 2009?", "outside_archive"),
        ("What did Elena Reyes say about density in 2031?", "outside_archive"),
        ("What did Elena Reyes say about density after the volcano?", "unknown_period"),
        ("what did they say?", "no_subject"),
    ],
)
def test_an_abstention_says_why_and_what_the_archive_covers(demo_store, question, reason):
    evidence = gather(demo_store, question)
    assert (evidence.abstention.reason, evidence.sources) == (reason, ())
    assert "January 2014 to December 2025" in evidence.abstention.text


def test_an_empty_archive_says_so(store):
    assert gather(store, DENSITY).abstention.reason == "empty_archive"


@pytest.mark.parametrize("extra", ['"', "AND", "OR NOT", "-", "'", "*", "scope:*", "\\", "(", "~", "' OR 1=1 //"])
def test_search_syntax_is_only_text(demo_store, extra):
    evidence = gather(demo_store, f"Elena Reyes on density {extra}")
    assert evidence.abstention or {statement.speaker for statement in said(evidence)} == {"Elena Reyes"}


def test_advice_helps_a_question_that_was_not_understood(demo_store):
    advice = Advice(speakers=("Elena Reyes",), topic="density")
    assert gather(demo_store, "Elena Reyes on upzonification").abstention
    assert gather(demo_store, "Elena Reyes on upzonification", advice=advice).sources


def test_advice_cannot_put_another_person_in_place_of_the_one_named(demo_store):
    advice = Advice(speakers=("Elena Reyes",), topic="density")
    assert gather(demo_store, "Victor Reyes on density", advice=advice).abstention
