"""Pruning, editors' and auditors' say, and what a verdict carries."""

from dataclasses import replace

import pytest

from saidwhen.gate import Allowance, Review, check

FIRST = "On March 12, 2014, Mayor Elena Reyes said: “I will not sign this ordinance.” [S1]"
SECOND = "In June 2021, Reyes said: “The ordinance works.” [S2]"
SUMMARY = "Her view softened over time [S2]."


def signed(sentence):
    return Review(allowed=(Allowance(sentence=sentence, basis="signed", by="editor"),))


def test_an_unproved_sentence_is_pruned(sources):
    ruling = check(f"{FIRST} {SUMMARY} {SECOND}", sources)
    assert (ruling.decision, ruling.text, ruling.coverage) == ("pruned", f"{FIRST} {SECOND}", 0.6667)
    assert [claim.reason for claim in ruling.claims] == ["proved", "paraphrase", "proved"]


def test_pruning_leaves_no_pronoun_without_its_name(sources):
    draft = f"Elena Reyes changed her mind. She said: “The ordinance works.” [S2] {FIRST} {FIRST}"
    assert check(draft, sources).reason == "speaker_unclear"


def test_a_sentence_keeps_its_marker_when_the_one_that_bore_it_is_pruned(sources):
    ruling = check(f"{FIRST} Reyes said: “The ordinance works.” {SUMMARY}", sources)
    assert ruling.text == f"{FIRST} Reyes said: “The ordinance works.” [S2]"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"standing": "corrected"}, "source_withdrawn"),
        ({"standing": "retracted"}, "source_withdrawn"),
        ({"genre": "satire"}, "source_not_evidence"),
        ({"genre": "sponsored"}, "source_not_evidence"),
    ],
)
def test_an_unfit_source_proves_nothing_and_is_never_shown(sources, change, reason):
    ruling = check(FIRST, [replace(sources[0], **change)])
    assert (ruling.decision, ruling.reason, ruling.claims[0].nearest) == ("held", reason, None)


def test_an_editor_can_sign_a_paraphrase(sources):
    ruling = check(f"{FIRST} {SUMMARY}", sources, review=signed(SUMMARY))
    assert (ruling.decision, ruling.reason, ruling.claims[1].by) == ("published", "signed", "editor")


@pytest.mark.parametrize(
    "sentence",
    [
        "Reyes said: “I quit.” [S1]",
        "Reyes said: I quit. [S1]",
        "Reyes admitted: “I will not sign this ordinance.” [S1]",
        "The plan had 750 homes [S1].",
        "The vote came in 2009 [S1].",
        "Ana Okafor said the plan was dead [S1].",
    ],
)
def test_nobody_can_sign_a_false_quote_speaker_date_or_number(sources, sentence):
    assert check(sentence, sources, review=signed(sentence)).decision == "held"


def test_an_auditor_can_demote_a_proved_sentence(sources):
    ruling = check(FIRST, sources, review=Review(demoted=(FIRST,)))
    assert (ruling.decision, ruling.claims[0].reason) == ("held", "demoted")


def test_a_failed_quote_comes_with_the_nearest_passage(sources):
    nearest = check("Reyes said: “The library stays shut.” [S1]", sources).claims[0].nearest
    assert sources[0].words(nearest.span) == "The library stays open,"
    assert "[-open,-]" in nearest.difference
    assert "{+shut.+}" in nearest.difference


def test_an_invisible_difference_is_spelt_out(sources):
    nearest = check("Reyes said: “The library stays op\u200ben.” [S1]", sources).claims[0].nearest
    assert "op<U+200B>en" in nearest.difference


def test_a_citation_indexes_the_body_and_shows_no_noise(sources):
    first, second = check(f"{SECOND} Reyes said: “The library stays open.” [S1]", sources).citations
    assert sources[1].words((first.start, first.end)) == "I was wrong about density. The ordinance works,"
    assert (first.speaker_id, first.said_on, first.start) == ("elena", "2021-06-08", 501)
    assert second.passage == "“The library stays open,” Reyes said of the budget."
