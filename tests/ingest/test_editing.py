import pytest
from stories import Says, exported, load, person, picture, story

from saidwhen.core.errors import InputError, NotFound
from saidwhen.graph.entities import find_entity, one_entity
from saidwhen.graph.sources import article_sources, stats
from saidwhen.ingest.editing import Editing

FERRY = "The ferry will keep running through the winter."


@pytest.fixture
def editing(store):
    load(
        store,
        story("a", "2020-01-01", person("Karl Tarn", "Sheriff"), Says("Ida Voss", FERRY, "Mayor")),
        story("reprint", "2020-01-02", Says("Ida Voss", FERRY, "Mayor")),
        story("b", "2021-01-01", Says("Ida M. Voss", "The bridge is safe.", "Mayor")),
        story("c", "2022-01-01", Says("Ida Vosse-Lind", "I have a new name.", "Mayor")),
        story("d", "2022-01-01", Says("Ida Voss", "My pupils deserve better.", "teacher")),
    )
    return Editing(store, "Pat Editor", "checked with the reporter")


def speakers(store):
    return exported(store, "speaker_id")


def key_in(editing, article_id):
    return editing.statements(article_id)[0].key


DECISIONS = {
    "merge": (lambda e: e.merge("Ida Vosse-Lind", "ida-voss"), {"c": "ida-voss"}),
    "merge namesakes": (lambda e: e.merge("ida-voss--school", "ida-voss"), {"d": "ida-voss"}),
    "split a spelling": (lambda e: e.split("ida-voss", spellings=["Ida M. Voss"]), {"b": "ida-m-voss"}),
    "split an article": (lambda e: e.split("ida-voss", articles=["reprint"]), {"reprint": "ida-voss--1"}),
    "reassign": (lambda e: e.reassign(key_in(e, "reprint"), "Karl Tarn"), {"a": "karl-tarn", "reprint": "karl-tarn"}),
    "reassign to a namesake": (lambda e: e.reassign(key_in(e, "b"), "ida-voss--school"), {"b": "ida-voss--school"}),
    "reassign to a newcomer": (lambda e: e.reassign(key_in(e, "b"), "Eva Roth", new=True), {"b": "eva-roth"}),
    "suppress": (lambda e: e.suppress(key_in(e, "a")), {"a": None, "reprint": None}),
}


@pytest.mark.parametrize("case", DECISIONS)
def test_a_decision_takes_effect_and_undoing_it_gives_the_graph_back(store, console, editing, case):
    decide, moved = DECISIONS[case]
    before, spoke, epoch = picture(store, console), speakers(store), store.epoch()
    decision = decide(editing)
    assert speakers(store) == {article: who for article, who in (spoke | moved).items() if who}
    assert store.epoch() > epoch
    picture(store, console)
    assert editing.undo(decision.id).undone_by == "Pat Editor"
    assert picture(store, console) == before


def test_decisions_outlast_new_articles_and_corrections(store, console, editing):
    editing.merge("ida-vosse-lind", "ida-voss")
    editing.rename("ida-vosse-lind", "Ida Voss-Lind")
    editing.alias("ida-voss", "the Ferry Mayor")
    editing.suppress(key_in(editing, "a"))
    editing.reassign(key_in(editing, "b"), "karl-tarn")
    load(
        store,
        story("e", "2023-01-01", Says("Ida Vosse-Lind", "I am running again.")),
        story("late reprint", "2020-01-03", Says("Ida Voss", FERRY, "Mayor")),
        story("b", "2021-01-01", "A new first paragraph.", Says("Ida M. Voss", "The bridge is safe.", "Mayor")),
    )
    names = exported(store, "speaker")
    assert (names["e"], names["b"]) == ("Ida Voss-Lind", "Karl Tarn")
    assert find_entity(store, "ida-vosse-lind").id == one_entity(store, "the ferry mayor").id == "ida-voss"
    assert exported(store, "repeat_of")["late reprint"]
    (source,) = article_sources(store, {"S1": "a"})
    assert source.statements == ()
    assert FERRY in source.words(source.noise[0])
    assert stats(store).statements == len(names)
    picture(store, console)


def test_namesakes_are_listed_until_an_editor_decides(editing):
    assert [(doubt.lesser.id, doubt.greater.id) for doubt in editing.doubtful()] == [("ida-voss--school", "ida-voss")]
    decision = editing.dismiss("ida-voss", "ida-voss--school")
    assert editing.doubtful() == []
    assert editing.decisions() == [decision]
    assert (decision.editor, decision.reason) == ("Pat Editor", "checked with the reporter")


def test_mistakes_are_refused_with_the_remedy(editing):
    for error, message, attempt in [
        (InputError, "ida-voss, ida-voss--school", lambda: editing.rename("Ida Voss", "Ida Ross")),
        (NotFound, "near: karl-tarn", lambda: editing.rename("Tarn", "Karl Tarne")),
        (InputError, "two entities", lambda: editing.merge("ida-voss", "Ida M. Voss")),
        (InputError, "does not name", lambda: editing.split("karl-tarn", articles=["b"])),
        (InputError, "not all", lambda: editing.split("karl-tarn", spellings=["Karl Tarn"])),
        (InputError, "letters or digits", lambda: editing.rename("karl-tarn", " ")),
        (NotFound, "No statement", lambda: editing.suppress("nothing")),
        (NotFound, "no decision 7", lambda: editing.undo(7)),
    ]:
        with pytest.raises(error, match=message):
            attempt()
    assert editing.decisions() == []
