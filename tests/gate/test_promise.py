"""The promise as an invariant: whatever the draft, each published sentence is proved from stored text."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.gate import REASONS, check

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)

# What the fixtures' people said, written out apart from the gate: speaker, year, marker, consecutive sentences.
RECORD = [
    ("Elena Reyes", 2014, "S1", ["I will not sign this ordinance.", "It puts 600 homes on two streets."]),
    ("Elena Reyes", 2014, "S1", ["The library stays open."]),
    ("Tom Bell", 2014, "S1", ["I believed her."]),
    ("Elena Reyes", 2021, "S2", ["I was wrong about density.", "The ordinance works."]),
    ("Elena Reyes", 2016, "S2", ["Towers are a fad."]),
    ("Ana Okafor", 2021, "S2", ["The mayor has no comment."]),
]
TRUE = [
    (speaker, year, marker, " ".join(said[start:end]))
    for speaker, year, marker, said in RECORD
    for start in range(len(said))
    for end in range(start + 1, len(said) + 1)
]
FORMS = ["In {1}, {0} said: “{3}” [{2}]", '{0} said in {1}, "{3}" [{2}]', "According to {0} in {1}: ‘{3}’ [{2}]"]
UNPROVED = ["Her view softened.", "Nobody was surprised [S1].", "The town moved on."]

truths = st.sampled_from(TRUE)
mixed = st.tuples(truths, truths, st.sets(st.integers(0, 3), max_size=2)).map(
    lambda drawn: tuple(drawn[field in drawn[2]][field] for field in range(4))
)
scraps = st.lists(
    st.sampled_from([*"“”\"'‘’«».,:?\n ", " [S1]", " [F1]", " said ", "Reyes", " that ", "\n\n", "In 2014", TRUE[0][3]])
    | st.text(max_size=4),
    max_size=25,
).map("".join)


def letters(text):
    return "".join(re.findall(r"\w", text))


@seeded
@given(claims=st.lists(mixed, min_size=1, max_size=4), form=st.sampled_from(FORMS))
def test_a_draft_is_published_exactly_when_every_speaker_date_source_and_quote_is_true(sources, claims, form):
    ruling = check(" ".join(form.format(*claim) for claim in claims), sources)
    assert ruling.decision == ("published" if all(claim in TRUE for claim in claims) else "held")


@seeded
@given(truth=truths, form=st.sampled_from(FORMS), data=st.data())
def test_no_edit_to_the_letters_of_a_sentence_reaches_a_reader(sources, truth, form, data):
    honest = form.format(*truth)
    start = data.draw(st.integers(0, len(honest)))
    end = data.draw(st.integers(start, min(len(honest), start + 6)))
    draft = honest[:start] + data.draw(st.text(max_size=3)) + honest[end:]
    if shown := check(draft, sources).text:
        speaker, year, _, words = truth
        assert letters(words) in letters(shown)
        assert speaker.split()[-1].lower() in shown.lower()
        assert set(re.findall(r"\d{4}", shown)) <= {str(year)}
        assert set(re.findall(r"\w+", shown.lower())) <= set(re.findall(r"\w+", honest.lower()))


@seeded
@given(sentences=st.lists(truths.map(lambda truth: FORMS[0].format(*truth)) | st.sampled_from(UNPROVED), min_size=1))
def test_only_proved_sentences_are_shown_and_they_pass_again(sources, sentences):
    proved = [sentence for sentence in sentences if sentence not in UNPROVED]
    ruling = check(" ".join(sentences), sources)
    assert ruling.text == (" ".join(proved) if len(proved) / len(sentences) >= 0.6 else "")
    assert not ruling.text or check(ruling.text, sources).decision == "published"


@seeded
@given(draft=scraps)
def test_any_text_gets_a_ruling_that_accounts_for_every_character(sources, facts, draft):
    ruling = check(draft, sources, facts)
    assert ruling == check(draft, sources, facts)
    assert "".join("".join(claim.text for claim in ruling.claims).split()) == "".join(draft.split())
    assert all(claim.evidence if claim.passed else claim.reason in REASONS for claim in ruling.claims)
    assert bool(ruling.text) == (ruling.decision != "held")
