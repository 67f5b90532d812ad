"""Who is for or against a subject, and who only spoke of it."""

from datetime import date

import pytest
from stories import Says, load, story

from saidwhen.core.terms import stems
from saidwhen.planner import gather
from saidwhen.planner.sides import side_taken


@pytest.mark.parametrize(
    ("words", "side"),
    [
        ("I strongly oppose the toll bill.", "against"),
        ("We cannot support this bill.", "against"),
        ("I never backed the mayor’s toll legislation.", "against"),
        ("The toll bill is a terrible idea.", "against"),
        ("Quill, a ferryman, said he would vote against the toll bill.", "against"),
        ("Quill called the toll bill “a disgrace”.", "against"),
        ("We fully support the new toll bill.", "for"),
        ("I am proud to vote for this bill.", "for"),
        ("Quill announced his support for the toll bill on Monday.", "for"),
        ("The toll bill is a historic achievement.", "for"),
        ("I can hardly support the toll bill.", "against"),
        ("This reckless toll bill must go.", "against"),
        ("The toll bill is a great threat to us.", None),
        ("It is not true that I support the toll bill.", None),
        ("I support the toll bill opponents.", None),
        ("Make no mistake, the toll bill is coming.", None),
        ("Her support for the toll bill is well known.", None),
        ("I do not oppose the toll bill.", None),
        ("I support scrapping the toll bill.", None),
        ("I support withdrawal of the toll bill.", None),
        ("I support the toll bill repeal.", None),
        ("I support the budget bill.", None),
        ("I oppose the toll.", None),
        ("Voss opposed the toll bill, Quill said.", None),
        ("Critics say that the toll bill is a disaster.", None),
        ("If it is amended, I will support the toll bill.", None),
        ("The fuss about the toll bill is a disgrace.", None),
        ("I supported the toll bill. Now I oppose the toll bill.", None),
    ],
)
def test_a_side_is_the_speakers_own_and_on_the_subject_itself(words, side):
    assert side_taken(words, stems("toll bill"), ["quill"]) == side


@pytest.fixture
def town(store):
    said = [
        ("2011", "Ida Marsh", "I oppose the toll bill, as every carter in this town does."),
        ("2020", "Ada Voss", "I support the toll bill, because the bridge must be paid for."),
        ("2020", "Tom Quill", "I oppose the toll bill, and I will say so in the chamber."),
        ("2021", "Tom Quill", "The toll bill is a disaster for the people of the islands."),
        ("2020", "Eva Tarn", "I support scrapping the toll bill before it does any more harm."),
        ("2020", "Ada Voss", "I support the ferry plan, and I will see it through to the end."),
        ("2021", "Eva Tarn", "The ferry plan comes before the harbour committee in the spring."),
    ]
    load(store, *(story(f"a{n}", f"{year}-03-0{n + 1}", Says(*each)) for n, (year, *each) in enumerate(said)))
    return store


def speakers(evidence):
    return [source.statements[0].speaker for source in evidence.sources]


def test_who_took_a_side_gives_each_of_them_once_and_nobody_else(town):
    assert speakers(gather(town, "Who opposed the toll bill?")) == ["Ida Marsh", "Tom Quill"]
    assert speakers(gather(town, "Who supported the toll bill?")) == ["Ada Voss"]


def test_a_measure_named_by_its_year_is_not_an_earlier_one(town):
    evidence = gather(town, "Who opposed the 2020 toll bill?")
    assert (evidence.plan.period.first, speakers(evidence)) == (date(2019, 1, 1), ["Tom Quill"])


def test_where_nobody_took_the_side_the_answer_says_so_and_leaves_out_the_other(town):
    evidence = gather(town, "Who opposed the ferry plan?")
    assert speakers(evidence) == ["Eva Tarn"]
    assert any("No remark was found that takes this side" in fact.sentence for fact in evidence.facts)


def test_remarks_that_all_take_the_other_side_are_not_called_a_silence(town):
    load(town, story("pier", "2021-05-01", Says("Ada Voss", "I support the new lighthouse, whatever it may cost us.")))
    assert "none was found that takes this side" in gather(town, "Who opposed the lighthouse?").abstention.text
