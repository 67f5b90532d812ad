from dataclasses import replace
from datetime import date
from importlib.util import find_spec

import pytest
from claude_server import FAILURES, audits, stances

from saidwhen.core.errors import InputError, Unavailable
from saidwhen.core.evidence import Source
from saidwhen.core.settings import Settings
from saidwhen.language.entailment import Entailment
from saidwhen.narrative.auditors import Audit, Stance, auditor_for
from saidwhen.narrative.local_auditor import LocalAuditor
from saidwhen.narrative.opinions import Said
from saidwhen.narrative.propositions import sides_of

DENIAL = "Okoro did not say that the “old” ferry would close."
FERRY = Source(
    marker="S1", article_id="a", version="1", published=date(2019, 4, 3), text=f"It rained. {DENIAL} All left."
)
BRIDGE = replace(FERRY, marker="S2", article_id="b", text="The bridge will replace the ferry.")
YES, NO, NEITHER = Entailment(0.99, 0), Entailment(0, 0.99), Entailment(0.02, 0.02)
HAS_EXTRA = bool(find_spec("torch") and find_spec("transformers"))


@pytest.fixture
def claude(claude_server, tmp_path):
    return auditor_for(Settings(tmp_path, tables={"auditor": claude_server.table()}), "default")


@pytest.fixture
def local(tmp_path):
    return auditor_for(Settings(tmp_path, tables={"auditor": {"use": "local"}}), "default")


def scoring(score_of):
    return LocalAuditor(0.95, lambda _, pairs: [score_of(*pair) for pair in pairs])


def test_claudes_passage_is_widened_to_the_sources_whole_sentence(claude, claude_server):
    claude_server.reply("audit", audits("supported", "S1", 'the "old" ferry  would close'))
    assert claude.audit(["The ferry closes. [S1]"], [FERRY, BRIDGE]).value == (
        Audit(verdict="supported", score=0.99, marker="S1", passage=DENIAL),
    )
    assert [source["marker"] for source in claude_server.requests[0].data["sources"]] == ["S1"]


@pytest.mark.parametrize("verdict", ["supported", "contradicted"])
@pytest.mark.parametrize(
    ("marker", "passage"), [("S1", "The ferry sank."), ("S1", "."), ("S1", None), ("S9", DENIAL), ("S2", BRIDGE.text)]
)
def test_a_verdict_without_a_real_passage_in_a_cited_source_is_dropped(claude, claude_server, verdict, marker, passage):
    claude_server.reply("audit", audits(verdict, marker, passage))
    reply = claude.audit(["The ferry closes. [S1]", "A bridge comes. [S2]"], [FERRY, BRIDGE])
    assert reply.value[0] == Audit()


def test_support_below_the_threshold_is_not_support(claude, claude_server):
    claude_server.reply("audit", audits("supported", "S1", DENIAL, confidence=0.9))
    [audit] = claude.audit(["The ferry closes."], [FERRY]).value
    assert (audit.verdict, audit.passage) == ("unsupported", DENIAL)


@pytest.mark.parametrize("unfit", [{"standing": "retracted"}, {"genre": "sponsored"}])
def test_what_is_not_evidence_supports_nothing(claude, claude_server, unfit):
    claude_server.reply("audit", audits("supported", "S1", DENIAL))
    for auditor in claude, scoring(lambda *_: YES):
        assert auditor.audit(["The ferry closes. [S1]"], [replace(FERRY, **unfit)]).value == (Audit(),)
    assert "Okoro" not in str(claude_server.requests)


@pytest.mark.parametrize("numbers", [[1], [1, 1], [1, 2, 3], [0, 1]])
def test_labels_that_do_not_match_the_statements_are_a_bad_reply(claude, claude_server, numbers):
    claude_server.reply("stance", {"labels": [{"number": n, "label": "supports", "confidence": 1} for n in numbers]})
    assert claude.stances("The ferry should stay", [Said("Keep it."), Said("Sink it.")]).failure == "bad_reply"


def test_statements_go_in_capped_batches_and_come_back_in_order(claude, claude_server):
    claude_server.reply("stance", stances(lambda text: "supports" if "Keep" in text else "opposes"))
    texts = [Said("Keep it."), Said("Sink it.")] * 15 + ["Keep it. " * 1000] + ["Keep it. " * 800] * 5
    reply = claude.stances("The ferry should stay", [Said(text) for text in texts])
    assert [each.label for each in reply.value] == ["supports", "opposes"] * 15 + ["unclear"] + ["supports"] * 5
    assert [len(request.data["statements"]) for request in claude_server.requests] == [25, 9, 1]
    assert (reply.input_tokens, reply.cut) == (300, ("1 of the texts did not fit in 8,000 bytes",))


def test_a_failed_batch_fails_the_call_and_its_tokens_count(claude, claude_server):
    claude_server.reply("stance", stances(lambda text: "supports"), FAILURES["refusal"])
    reply = claude.stances("The ferry should stay", [Said("Keep it.")] * 60)
    assert (reply.value, reply.failure, reply.input_tokens) == (None, "refusal", 200)


def test_nothing_to_judge_costs_nothing(claude, claude_server, local):
    for auditor in claude, local:
        assert auditor.audit([], [FERRY]).value == auditor.stances("The ferry should stay", []).value == ()
    assert not claude_server.requests


def test_the_local_model_reads_the_nearest_passage_without_markers():
    long = replace(FERRY, text="The choir sang all evening. " * 200 + DENIAL)
    read = []
    [audit] = scoring(lambda *pair: read.append(pair) or NO).audit(["The ferry would close. [S1]"], [long]).value
    assert read == [(audit.passage, "The ferry would close.")]
    assert audit.verdict == "contradicted"
    assert audit.passage.endswith(DENIAL)
    assert len(audit.passage.split()) <= 120


@pytest.mark.parametrize(
    ("markers", "verdict"), [(" [S1][S2]", "contradicted"), (" [S2]", "supported"), ("", "supported")]
)
def test_only_a_cited_source_outweighs_support(markers, verdict):
    auditor = scoring(lambda passage, claim: YES if "bridge" in passage else NO)
    assert auditor.audit([f"The ferry closes.{markers}"], [FERRY, BRIDGE]).value[0].verdict == verdict


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("Okoro said: “The ferry will sink.” [S1]", "unsupported"),
        ("On April 2, 2019, Okoro spoke of the ferry. [S1]", "unsupported"),
        ("On April 2, 2019, Okoro said the ferry would sink. [S1]", "contradicted"),
    ],
)
def test_the_local_model_demotes_nothing_for_its_quote_or_its_date(sentence, verdict):
    auditor = scoring(lambda passage, claim: NO if "2019" in claim or "sink" in claim else NEITHER)
    assert auditor.audit([sentence], [FERRY]).value[0].verdict == verdict


def test_text_too_long_for_the_local_model_is_declared():
    auditor = scoring(lambda *_: None)
    audited, labelled = (
        auditor.audit(["The ferry closes."], [FERRY]),
        auditor.stances("It should stay", [Said("Keep it.")]),
    )
    assert (audited.value, labelled.value) == ((Audit(),), (Stance(),))
    assert audited.cut == labelled.cut == ("1 of the texts were too long for the model, and were not judged",)


def test_a_failed_download_is_a_failed_call():
    def offline(*_):
        raise Unavailable("No network.")

    assert scoring(offline).audit(["The ferry closes."], [FERRY]).failure == "unreachable"


@pytest.mark.parametrize(
    ("backs", "rejects", "label"),
    [
        (NEITHER, YES, "supports"),
        (YES, NEITHER, "opposes"),
        (NEITHER, NEITHER, "unclear"),
        (YES, YES, "unclear"),
        (Entailment(0.6, 0), NEITHER, "unclear"),
    ],
)
def test_a_stance_needs_words_that_imply_one_side(backs, rejects, label):
    scores = {"supports": backs, "is": rejects}
    auditor = scoring(lambda statement, hypothesis: scores[hypothesis.split()[2]])
    assert auditor.stances("The toll should be scrapped", [Said("A remark.")]).value[0].label == label


@pytest.mark.parametrize(
    ("said", "premise", "who"),
    [
        (Said("Scrap it."), 'The speaker said: "Scrap it."', "The speaker"),
        (Said("Okoro said it must go.", "Ada Okoro"), "Okoro said it must go.", "Okoro"),
        (Said("She said it must go.", "Ada Okoro"), "Okoro spoke. She said it must go.", "Okoro"),
    ],
)
def test_reported_speech_is_judged_as_the_speakers_view_and_not_the_reporters(said, premise, who):
    asked = []
    scoring(lambda *pair: asked.append(pair) or NEITHER).stances("The toll should be scrapped", [said])
    views = "is against the toll", "supports the toll"
    assert asked == [(premise, f"{who} {view}.") for view in views]


@pytest.mark.parametrize(
    ("proposition", "for_it"),
    [
        ("The ordinance should pass.", "supports the ordinance"),
        ("the ordinance shouldn’t pass", "is against the ordinance"),
        ("The toll ought not to be scrapped", "supports the toll"),
        ("Okoro must resign", "is against Okoro"),
        ("The club should withdraw from the league", "is against the league"),
        ("The city needs to build a bridge", "supports a bridge"),
        ("Busking should remain illegal", "is against Busking"),
        ("The council should cut the fares", "supports lower fares"),
        ("The toll should be scrapped if the ferry closes", "thinks the toll should be scrapped if the ferry closes"),
        ("Dogs should be banned from beaches", "thinks Dogs should be banned from beaches"),
        ("The pool should stay open", "thinks the pool should stay open"),
        ("No school should close", "thinks no school should close"),
        ("The city should stop closing schools", "is against closing schools"),
        ("The river is clean", "thinks the river is clean"),
    ],
)
def test_a_proposition_is_reworded_only_where_its_sense_is_kept(proposition, for_it):
    assert sides_of(proposition).for_it == f"The speaker {for_it}."


@pytest.mark.skipif(HAS_EXTRA, reason="the extra is installed")
def test_without_the_extra_the_error_says_what_to_install(local):
    with pytest.raises(InputError, match=r"saidwhen\[audit\]"):
        local.stances("The ferry should stay", [Said("Keep it.")])


@pytest.mark.skipif(not HAS_EXTRA, reason="needs the extra: pip install -e '.[audit]'")
def test_the_real_local_model(local):
    said = [
        "This toll is a disaster, and I will fight it.",
        "The toll has been wonderful for our town.",
        "We met at noon. \ud83d",
        "No. " * 600,
    ]
    reply = local.stances("The toll should be scrapped", [Said(text) for text in said])
    assert [stance.label for stance in reply.value] == ["supports", "opposes", "unclear", "unclear"]
    assert reply.cut
    claims = ["The ferry will be replaced by the bridge. [S2]", "The ferry will never be replaced. [S2]"]
    assert [audit.verdict for audit in local.audit(claims, [BRIDGE]).value] == ["supported", "contradicted"]
