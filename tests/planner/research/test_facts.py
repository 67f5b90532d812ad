from itertools import pairwise

import council
import pytest
from council import NORA, PROPOSITION, TOMAS
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen import gate
from saidwhen.core.dates import Period
from saidwhen.core.evidence import Speaker, Topic
from saidwhen.desk.research import Research
from saidwhen.planner.facts import Facts
from saidwhen.planner.research.answers import counted, labelled
from saidwhen.planner.research.stances import Label, turns
from saidwhen.planner.search import Search

QUILL, BRANDT = Speaker(id="nora-quill", name=NORA), Speaker(id="tomas-brandt", name=TOMAS)
FERRY = Topic(label="ferry", terms=("ferri",))


def draft(facts):
    return " ".join(f"{fact.sentence} [{fact.marker}]" for fact in facts)


def test_figures_come_from_a_query_and_the_gate_accepts_no_other(store, configure):
    search = Search(council.stock(store))
    facts = counted(search, Facts(), "How often did she speak about it?", [QUILL], FERRY, Period.between("2016", None))
    assert [fact.sentence for fact in facts] == [
        "This archive holds 3 remarks by Nora Quill on this topic from 2016 on.",
        "By year, that is 1 in 2016, 1 in 2021 and 1 in 2022.",
    ]
    assert Research(store).query(search.queries[-1].parameters).hash == facts[1].basis["hash"]
    assert gate.check(draft(facts), [], facts).decision == "published"
    assert gate.check(draft(facts).replace("3 remarks", "4 remarks"), [], facts).decision == "held"

    (ranking,) = counted(search, Facts(), "Who spoke most about it?", [], FERRY, Period())
    assert (
        ranking.sentence
        == "In this archive, the most remarks on this topic were by Nora Quill (4) and Tomas Brandt (1)."
    )
    monthly = counted(search, Facts(), "How often, month by month?", [BRANDT], None, Period())
    assert monthly[1].sentence == "By month, that is 1 in August 2015 and 1 in September 2021."
    assert not counted(search, Facts(), "How often?", [QUILL], FERRY, Period.of("2019"))
    configure('[research]\noperations = ["list"]')
    assert not counted(search, Facts(), "How often?", [QUILL], FERRY, Period())


def test_only_an_editors_labels_let_an_answer_say_that_a_position_changed(store, tmp_path):
    research = Research(council.stock(store))
    _, before, after, _ = research.positions(NORA, FERRY).remarks

    def facts(topic=FERRY, when="2016"):
        return labelled(Search(store), Facts(), [QUILL], topic, Period.between(when, None))

    (file := tmp_path / "coded.csv").write_text(f"id,proposition,code\n{after.id},{PROPOSITION},supports\n")
    research.load_labels(file, coder="Cal")
    assert not facts()
    research.confirm(before.id, PROPOSITION, "opposes", editor="Ida")
    assert "changed" not in draft(facts())
    research.confirm(after.id, PROPOSITION, "supports", editor="Ida")
    (fact,) = facts()
    assert "changed position" in fact.sentence
    assert "of May 10, 2016 opposes it, and one of June 7, 2021 supports it" in fact.sentence
    assert gate.check(draft([fact]), [], [fact]).decision == "published"
    assert "changed" not in draft(facts(when="2017"))
    assert not facts(Topic(label="schools", terms=("school",)))
    research.confirm(after.id, PROPOSITION, "unclear", editor="Ida")
    assert "changed" not in draft(facts())


def spelt(record):
    """A letter for each label, on successive days; a capital is a person's."""
    sides = {"s": "supports", "o": "opposes", "u": "unclear"}
    return [
        (day, day, Label(label=sides[letter.lower()], origin="coder" if letter.isupper() else "model", by=None))
        for day, letter in enumerate(record)
    ]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ("", []),
        ("os", []),
        ("OS", [(0, 1)]),
        ("oouss", [(1, 3)]),
        ("ooosooo", []),
        ("oooos", []),
        ("oooosssoooo", []),
        ("oossssoo", [(1, 2), (5, 6)]),
        ("ooSoo", [(1, 2), (2, 3)]),
    ],
)
def test_turns(record, expected):
    assert turns(spelt(record)) == expected


def test_remarks_of_unknown_order_are_no_turn():
    opposes, supports = (label for _, _, label in spelt("OS"))
    assert turns([(20140101, 20141231, opposes), (20140601, 20140601, supports)]) == []


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("sSoOu", max_size=30))
def test_a_change_between_peoples_labels_is_never_smoothed_away(record):
    found = turns(spelt(record))
    assert all({record[before].lower(), record[after].lower()} == {"s", "o"} for before, after in found)
    firm = [at for at, letter in enumerate(record) if letter.isupper()]
    for one, other in pairwise(firm):
        assert record[one] == record[other] or any(one <= before < after <= other for before, after in found)
