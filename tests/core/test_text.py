import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.core.sentences import sentences
from saidwhen.core.terms import stems, words


@pytest.mark.parametrize(
    "expected",
    [
        ["Sen. Ada Voss met Dr. J. Quill on Jan. 5.", "They spoke."],
        ["“No.”", "She left."],
        ["Measure No. 4 failed.", "Why?", "Nobody knows."],
        ["He flew to the U.S. Senate hearing."],
        ["I waited … Nothing came."],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert [text[start:end] for start, end in sentences(text)] == expected


@settings(derandomize=True, max_examples=300)
@given(st.text("aB .!?”“\n\t…"))
def test_sentences_hold_all_of_the_text_once_and_in_order(text):
    assert "".join("".join(text[start:end].split()) for start, end in sentences(text)) == "".join(text.split())


def test_words_fold_case_accents_and_dotted_initials():
    assert words("N.S.A. José's 9/11") == ["nsa", "jose", "s", "9", "11"]


@settings(derandomize=True)
@given(st.text())
def test_no_stem_can_be_search_syntax(text):
    assert not any(set(stem) & set('+-&|!(){}[]^"~*?:\\/ ') for stem in stems(text))
