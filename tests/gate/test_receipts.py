import copy
import json
from dataclasses import replace

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.core.evidence import Abstention, Evidence
from saidwhen.gate import VERSION, Allowance, Review, check, receipts
from saidwhen.gate.canonical import canonical
from saidwhen.gate.receipts import Part, erase_article, erase_question, readers_copy, replay, seal, values

KEY = bytes(range(32))
TRUE = (
    "On March 12, 2014, Mayor Elena Reyes said: “We need a better plan.” [S1] "
    "Later, she said: “The ordinance works.” [S2]"
)
PRUNED = f"{TRUE} Zeppelins changed her mind."
FORGED = "Reyes said: “Zeppelins are the future.” [S1]"


@pytest.fixture(scope="module")
def receipt_for(sources, facts):
    def issue(draft, review=None, sources=sources):
        evidence = Evidence(question="What about density?", sources=sources, facts=facts)
        ruling = check(draft, sources, facts, review or Review())
        return receipts.issue(KEY, evidence, drafts=[draft], ruling=ruling, review=review)

    return issue


def resealed(receipt, key, change):
    parts = copy.deepcopy(values(receipt))
    change(parts)
    return seal([Part(each["name"], parts[each["name"]], each["private"]) for each in receipt["parts"]], key)


@pytest.mark.parametrize("draft", [TRUE, PRUNED, FORGED, ""])
def test_a_receipt_replays_from_its_file_alone(receipt_for, draft, tmp_path):
    file = tmp_path / "receipt.json"
    file.write_text(json.dumps(receipt_for(draft), indent=2), encoding="utf-8-sig")
    result = replay(file.read_bytes(), receipts.public_key(KEY))
    assert (result.identical, result.trusted, result.replayed) == (True, True, "everything")


def test_an_abstention_has_a_receipt():
    evidence = Evidence(question="Who?", abstention=Abstention(reason="unknown_person", text="Nobody of that name."))
    receipt = receipts.issue(KEY, evidence)
    assert values(receipt)["outcome"]["reason"] == "unknown_person"
    assert replay(readers_copy(receipt)).identical


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


def test_an_edit_to_any_value_fails(receipt_for, sources):
    receipt = receipt_for("Reyes said: “The ordinance works.” [S2]", sources=sources[1:2])
    for *parents, last in leaves(receipt):
        holder = receipt
        for key in parents:
            holder = holder[key]
        value = holder[last]
        holder[last] = not value if isinstance(value, bool) else value + 1 if isinstance(value, int) else f"{value}0"
        assert not replay(receipt).verified, (parents, last)
        holder[last] = value
    assert replay(receipt).identical


@pytest.mark.parametrize(
    "edit",
    [
        lambda parts: parts.pop(),
        lambda parts: parts.reverse(),
        lambda parts: parts.append(parts[0]),
        lambda parts: parts[1].update(absent="withheld"),
        lambda parts: parts[1].update(note="approved"),
    ],
)
def test_parts_cannot_be_dropped_moved_or_added(receipt_for, edit):
    receipt = receipt_for(TRUE)
    edit(receipt["parts"])
    assert not replay(receipt).verified


def test_a_repeated_key_cannot_show_one_value_and_verify_another(receipt_for):
    text = json.dumps(receipt_for(TRUE)).replace('"value": "What', '"value": "Forged", "value": "What')
    assert replay(text).reason == "malformed"


def test_another_key_does_not_pass_as_the_publishers(receipt_for):
    forged = resealed(receipt_for(TRUE), receipts.new_key(), lambda parts: parts.update(question="Is she a crook?"))
    result = replay(forged, receipts.public_key(KEY))
    assert (result.identical, result.verified, result.reason) == (False, False, "untrusted_key")
    assert replay(forged | {"public_key": receipts.public_key(KEY)}, receipts.public_key(KEY)).reason == "bad_signature"
    assert replay(forged).trusted is None
    assert "publisher's public key" in replay(forged).message


def test_a_signed_but_false_answer_does_not_replay(receipt_for):
    forged = resealed(receipt_for(TRUE), KEY, lambda parts: parts["answer"].update(text=FORGED))
    assert replay(forged).differences == ("the published text differs",)
    assert not replay(readers_copy(forged)).identical


def test_a_newer_gate_names_both_versions_and_the_difference(receipt_for):
    def age(parts):
        parts["outcome"]["gate"] = VERSION - 1
        parts["ruling"]["reason"] = "low_coverage"

    result = replay(resealed(receipt_for(FORGED), KEY, age))
    assert (result.verified, result.identical) == (True, False)
    assert f"Gate {VERSION - 1} made the receipt, and gate {VERSION} rules otherwise" in result.message
    assert result.differences == ("the reason was 'low_coverage' and is now 'quote_not_in_source'",)


@pytest.mark.parametrize("draft", [PRUNED, FORGED])
def test_a_readers_copy_verifies_without_a_byte_of_what_was_not_published(receipt_for, draft):
    receipt = receipt_for(draft)
    assert "Zeppelins" in json.dumps(receipt)
    assert "Zeppelins" not in json.dumps(readers_copy(receipt))
    assert replay(readers_copy(receipt)).verified


@pytest.mark.parametrize("draft", [TRUE, PRUNED])
def test_a_readers_copy_replays_from_only_the_cited_paragraphs(receipt_for, sources, draft):
    chosen = tuple(replace(source, remark=1) for source in sources)
    shared = readers_copy(receipt_for(draft, sources=chosen))
    assert (replay(shared).identical, replay(shared).replayed) == (True, "published_text")
    assert "waterfront" not in json.dumps(shared)


def test_a_signed_paraphrase_replays_in_both_copies(receipt_for):
    sentence = "Her view of the ordinance changed [S2]."
    review = Review(allowed=(Allowance(sentence=sentence, basis="signed", by="editor"),))
    receipt = receipt_for(f"{TRUE} {sentence}", review)
    assert values(receipt)["outcome"]["reason"] == "signed"
    assert replay(receipt).identical
    assert replay(readers_copy(receipt)).identical


def test_an_answer_that_the_desk_held_shows_readers_nothing(sources):
    evidence = Evidence(question="Density?", sources=sources)
    receipt = receipts.issue(KEY, evidence, drafts=[TRUE], ruling=check(TRUE, sources), outcome=("held", "shadow"))
    assert "better plan" not in json.dumps(readers_copy(receipt))


def test_erasing_an_article_removes_its_words_and_the_rest_verifies(receipt_for):
    erased = erase_article(receipt_for(TRUE), "article-S1")
    assert "better plan" not in json.dumps(erased)
    assert "The ordinance works" in json.dumps(erased)
    result = replay(erased)
    assert (result.verified, result.identical, result.reason) == (True, False, "not_replayable")
    assert "text/1" in result.erased


def test_a_receipt_without_its_question_still_replays(receipt_for):
    erased = erase_question(receipt_for(TRUE))
    assert "What about" not in json.dumps(erased)
    assert replay(erased).identical


@pytest.mark.parametrize(
    "junk", [b"", b"\xff\xfe\xfd", "[]", "{}", '{"format": 1}', None, 7, pytest.param("[" * 100_000, id="deep")]
)
def test_a_file_that_is_no_receipt_gets_a_result(junk):
    assert replay(junk).reason == "malformed"


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.recursive(
        st.none() | st.integers(-(2**53) + 1, 2**53 - 1) | st.floats(-1e15, 1e15) | st.text(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    )
)
def test_the_fast_encoder_agrees_with_the_rfc(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_a_readers_copy_of_a_held_draft_says_why_it_cannot_be_rerun(receipt_for):
    receipt = receipt_for("She said: “The ordinance works.” [S2]")
    result = replay(readers_copy(receipt))
    assert (result.verified, result.reason, replay(receipt).identical) == (True, "not_replayable", True)
    assert "nothing was published" in result.message
    assert "draft/1" in result.withheld


def test_paragraphs_that_an_excerpt_brings_together_are_no_neighbours(receipt_for, story):
    source = story(
        "“{d1 Yes,}” {w1 Reyes} said, thanking Ann Lee.\nThe meeting ran late.\n{w2 Reyes} said {i2 she was a nurse}."
    )
    receipt = receipt_for("Elena Reyes said: “Yes.” [S1] Reyes said she was a nurse. [S1]", sources=(source,))
    assert replay(readers_copy(receipt)).identical


def test_a_readers_copy_is_not_called_different_for_what_it_withholds(receipt_for, story):
    source = story("“{d1 Yes,}” {w1 Reyes} said.\nOn Monday Reyes rose. “{d2 Taxes rose,}” {w2 she} said.")
    receipt = receipt_for("Reyes said: “Taxes rose.” [S1]", sources=(source,))
    result = replay(readers_copy(receipt))
    assert values(receipt)["outcome"]["decision"] == "published"
    assert (result.verified, result.reason, result.differences) == (True, "not_replayable", ())
    assert "only the full receipt" in result.message
