from dataclasses import replace
from datetime import date

import pytest

from saidwhen import data, gate
from saidwhen.core.articles import Statement
from saidwhen.core.evidence import Evidence, Plan, Source, Topic
from saidwhen.desk.cases import read_cases
from saidwhen.narrative.composer import compose
from saidwhen.planner import gather

TOLLS = Plan(kind="position", topic=Topic(label="tolls", terms=("toll",)))


def source(words, marker="S1", **fields):
    text = f"“{words}” Ada Voss said."
    statement = {"speaker": "Ada Voss", "said_on": "2019-03-04", "date_basis": "assumed"} | fields
    quote = Statement(kind="direct", start=1, end=1 + len(words), remark=0, sentence=(0, len(text)), **statement)
    return Source(
        marker=marker,
        article_id=marker,
        version="v",
        published=date(2019, 3, 4),
        text=text,
        statements=(quote,),
        remark=0,
    )


def composed(*sources):
    composition = compose(Evidence(question="", plan=TOLLS, sources=sources))
    return composition and composition.text


def test_a_quote_that_may_be_recalled_is_dated_only_as_reported():
    plain = source("Tolls must go,")
    assert composed(plain).startswith("In March 2019, Ada Voss said")
    recalled = replace(plain, text=f"{plain.text}\nThat speech, in 2016, made her name.")
    assert composed(recalled).startswith("In remarks reported in March 2019, Ada Voss said")


def test_a_day_is_shown_only_where_the_article_gives_it():
    assert composed(source("Tolls must go,")) == "In March 2019, Ada Voss said: “Tolls must go.” [S1]"
    assert composed(source("Tolls must go,", date_basis="stated")).startswith("On March 4, 2019, ")


def test_a_long_remark_is_cut_to_whole_sentences_on_the_topic():
    aside = "The weather has been kind to us this spring, and I thank all of you for coming out so early today. " * 4
    text = composed(source(f"{aside}I oppose the tolls on the harbour bridge. {aside.strip()}"))
    assert "I oppose the tolls on the harbour bridge." in text
    assert len(text.split()) < 70


def test_a_quote_does_not_stop_before_its_but():
    opening = "Many of my oldest friends on this council tell me that tolls are the only fair way to pay for the bridge"
    text = composed(source(f"{opening}, and they have said so for more than twenty years. But they are wrong."))
    assert "But they are wrong." in text


def test_a_spokesperson_is_shown_as_one():
    assert "Ada Voss, speaking for Ben Quill, said" in composed(source("Tolls must go,", on_behalf_of="Ben Quill"))


def test_what_the_gate_cannot_prove_is_left_out():
    unsure = source("Tolls must stay,", "S2", speaker=None)
    assert composed(source("Tolls must go,"), unsure) == composed(source("Tolls must go,"))
    assert composed(unsure) is None


@pytest.mark.parametrize(
    "question", [case.question for case in read_cases(data.QUESTIONS) if case.question and case.expect == "published"]
)
def test_every_sentence_is_proved(demo_store, question):
    evidence = gather(demo_store, question)
    ruling = gate.check(compose(evidence).text, evidence.sources, evidence.facts)
    assert (ruling.decision, ruling.coverage) == ("published", 1)


def test_an_answer_about_change_opens_with_early_and_late(demo_store):
    opening = compose(gather(demo_store, "How has Mayor Reyes changed on the density ordinance?")).text.split("\n\n")[0]
    assert opening.count("[S") == 2
    assert "2014" in opening
    assert any(year in opening for year in ("2023", "2024", "2025"))
