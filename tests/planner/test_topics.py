"""The reader's words find the speaker's, and nothing else."""

from dataclasses import replace
from datetime import date

import pytest
from stories import Says, load, story

from saidwhen.core.articles import Article
from saidwhen.desk import Desk
from saidwhen.ingest.pipeline import ingest
from saidwhen.narrative.composer import compose
from saidwhen.planner import gather, lexicon, remarks
from saidwhen.planner.lexicon_cache import lexicon_for, relearn_lexicon
from saidwhen.planner.search import Search

ON_RECORDS = [
    "Telephone companies must retain metadata for two years, so that police can see who called whom.",
    "Retention of metadata is not snooping. Nobody will listen to a telephone call.",
    "Without metadata from telephone and internet companies, police cannot trace a kidnapper.",
    "I now think that two years of metadata retention is too long.",
]
OTHERS = {
    "Ada Voss": ["harbour tolls", "school meals", "the night ferry", "street lighting", "the library budget"],
    "Tom Quill": ["river dredging", "the football ground", "allotment gardens", "parking fines", "the bus depot"],
}
MANNERS = ["I support {}.", "We should spend more on {}.", "People write to me about {}.", "It is time to review {}."]


@pytest.fixture
def town(store):
    said = [("Ada Voss", words) for words in ON_RECORDS]
    said += [(name, manner.format(each)) for name in OTHERS for each in OTHERS[name] for manner in MANNERS]
    load(store, *(story(f"a{n}", f"{2010 + n % 10}-03-{n // 10 + 1:02}", Says(*each)) for n, each in enumerate(said)))
    return store


def test_a_subject_is_found_in_the_speakers_own_words(town):
    evidence = gather(town, "Ada Voss on keeping telephone records")
    assert "metadata" in evidence.plan.topic.terms
    assert {source.article_id for source in evidence.sources} == {"a0", "a1", "a2", "a3"}


def test_the_nearest_remarks_are_no_answer_when_they_are_on_something_else(town):
    assert gather(town, "Tom Quill on metadata").abstention.reason == "nothing_on_topic"


def test_a_place_that_never_comes_up_with_the_subject_is_not_passed_over(town):
    load(town, story("far", "2020-05-01", Says("Tom Quill", "I spent my holiday in Zembla.")))
    assert gather(town, "Ada Voss on metadata retention").sources
    assert gather(town, "Ada Voss on metadata retention in Zembla").abstention.reason == "nothing_on_topic"


def test_a_word_of_one_article_alone_is_never_proposed(town):
    manners = ("Metadata goes to Quixcorp.", "Quixcorp sells our metadata on.", "Metadata is how Quixcorp gets rich.")
    load(town, story("one", "2020-05-01", *(Says("Ada Voss", words) for words in manners)))
    relearn_lexicon(town)
    assert not [term for term in gather(town, "Ada Voss on metadata").plan.topic.terms if "quixcorp" in term]


def test_a_lexicon_in_memory_does_not_outlive_its_file(town):
    held = Search(town).lexicon
    assert Search(town).lexicon is held
    (file,) = (town.settings.home / "cache").glob("lexicon-*.safetensors")
    file.unlink()
    assert Search(town).lexicon is not held


def test_another_machines_lexicon_loses_the_words_of_an_erased_article(store, tmp_path):
    tolls = [story(f"a{n}", "2015-03-01", Says("Ada Voss", f"The toll must fall by {n} cents.")) for n in range(60)]
    load(store, *tolls, story("secret", "2015-04-01", Says("Tom Quill", "The zeppelin was never mine.")))
    elsewhere = replace(store, settings=replace(store.settings, home=tmp_path))
    assert "zeppelin" in Search(elsewhere).lexicon.vocabulary.spellings
    Desk(store).erase("secret", editor="Kim")
    assert "zeppelin" not in Search(elsewhere).lexicon.vocabulary.spellings
    assert b"zeppelin" not in next(tmp_path.glob("cache/lexicon-*.safetensors")).read_bytes()


def test_the_latest_remark_need_not_name_its_subject(town):
    lead, words = "She was asked about metadata retention.", "We are not going to bring that back, I promise you."
    named = story("named", "2020-01-01", lead, Says("Ada Voss", "I want metadata retention to end before the summer."))
    load(town, named, story("late", "2020-06-01", lead, Says("Ada Voss", words)))
    cited = [each.article_id for each in gather(town, "When did Ada Voss last speak about metadata retention?").sources]
    assert cited == ["named", "late"]


def test_a_verb_after_a_title_is_not_the_surname_of_someone_who_never_had_it(store):
    load(
        store,
        story("a", "2015-03-01", Says("Ada Voss", "Tolls will pay for the bridge, so we spend nothing.", role="Mayor")),
        story("b", "2015-04-01", Says("Tom Spend", "We spend too much, and tolls only spend more.")),
    )
    assert [each.name for each in gather(store, "how did the mayor spend the tolls?").plan.speakers] == ["Ada Voss"]


def test_learning_again_reads_only_the_new_remarks(town, monkeypatch):
    before = len(Search(town).lexicon)
    load(town, story("new", "2021-01-05", Says("Ada Voss", "The lighthouse needs a coat of paint.")))
    read, embed = [], lexicon.embed
    monkeypatch.setattr(lexicon, "embed", lambda texts: read.extend(texts) or embed(texts))
    relearn_lexicon(town)
    assert len(lexicon_for(town, Search(town).coverage)) == before + 1
    assert read == ["The lighthouse needs a coat of paint."]


def test_a_quote_that_leaves_its_subject_unsaid_gives_way_to_those_that_name_it(town):
    aside = "“I shall not guess what the committee will do about any of this,” Ada Voss said."
    body = f"{aside}\n\nThe bill on telephone metadata retention comes up next."
    ingest(town, [Article(id="aside", body=body, published=date(2001, 5, 1))])
    assert {source.article_id for source in gather(town, "Ada Voss on metadata").sources} == {"a0", "a1", "a2", "a3"}


def test_a_lone_quote_that_leaves_its_subject_unsaid_comes_with_the_sentence_before_it(town):
    setting = "A plan to demolish the lighthouse has divided the islands."
    body = f"{setting}\n\n“I will never put my name to it, whatever it may cost me,” Tom Quill said."
    ingest(town, [Article(id="lone", body=body, published=date(2021, 5, 1), source="The Skerry Post")])
    text = compose(gather(town, "Tom Quill on demolishing the lighthouse")).text
    assert text.index(setting) < text.index("I will never put my name to it")


def test_a_first_remark_that_the_gate_would_refuse_gives_way_to_the_next(town):
    body = "“I want metadata retention to last for a hundred years,” Ada Voss joked."
    ingest(town, [Article(id="joke", body=body, published=date(2001, 5, 1))])
    evidence = gather(town, "When did Ada Voss first speak about metadata?")
    assert [each.article_id for each in evidence.sources] == ["a0"]
    assert "earliest such remark that can be quoted" in evidence.facts[0].sentence


def test_the_count_of_matches_says_how_many_have_the_readers_words(town):
    load(town, story("more", "2020-05-01", Says("Ada Voss", "Retention by telephone companies is a cost to us all.")))
    (coverage,) = (fact for fact in gather(town, "Ada Voss on metadata").facts if fact.kind == "coverage")
    assert (coverage.basis["articles"], coverage.basis["word_for_word"]) == (5, 4)


def test_words_that_cannot_be_quoted_are_not_called_a_silence(town):
    body = "“I could not say,” Tom Quill said.\n\nMetadata retention is due to end next year."
    ingest(town, [Article(id="aside", body=body, published=date(2020, 5, 1))])
    assert gather(town, "Tom Quill on metadata retention").abstention.reason == "nothing_quotable"
    gaps = [fact.sentence for fact in gather(town, "Ada Voss vs Tom Quill on metadata retention").facts]
    assert not any("Nothing from Tom Quill" in sentence for sentence in gaps)
    assert any("Remarks by Tom Quill were found" in sentence for sentence in gaps)


def test_among_everyones_remarks_those_with_the_words_by_chance_are_left_out(town, monkeypatch):
    monkeypatch.setattr(remarks, "_ENOUGH_IN_THE_READERS_WORDS", 3)
    words = "I baked my grandmother a lemon cake for her birthday and named our new puppy Metadata."
    load(town, story("chance", "2020-05-01", Says("Eva Tarn", words)))
    assert {source.article_id for source in gather(town, "the debate on metadata").sources} == {"a0", "a1", "a2", "a3"}
