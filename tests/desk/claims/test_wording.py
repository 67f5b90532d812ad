from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.desk.claims.frames import frames, with_closing_date
from saidwhen.desk.claims.hype import calm
from saidwhen.desk.claims.wording import difference, place, read_words

PIECES = ["said", "that", "in 2016", "Quill", "“", "”", '"', "'", ",", ":", "—", "no", "twenty", "5", "million", "WOW!"]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map(" ".join)
quick = settings(derandomize=True, max_examples=300, deadline=None, database=None)


@pytest.mark.parametrize(
    ("claim", "source", "match"),
    [
        ("1,200,000 homes", "1.2 million homes", "exact"),
        ("up 25%", "Up twenty-five per cent.", "exact"),
        ("we cannot stay in the US", "We can’t stay in the U.S.", "exact"),
        ("she was sure of her plan", "I am sure of my plan", "exact"),
        ("I am sure", "she is sure", "near"),
        ("it is open", "it was open", "near"),
        ("$5 million", "$5 billion", "figure"),
        ("rates of 5 percent", "rates of .5 percent", "figure"),
        ("growth of 2 percent", "growth of -2 percent", "figure"),
        ("it costs $5 each", "it costs £5 each", "near"),
        ("we raised taxes", "we raise taxes", "near"),
        ("no taxes will rise", "No, taxes will rise", "near"),
    ],
)
def test_only_spelling_and_the_shifts_of_reported_speech_are_forgiven(claim, source, match):
    assert place(read_words(claim), read_words(source), reported=True).match == match


@quick
@given(TEXT, TEXT)
def test_a_difference_loses_no_word_of_the_source(claim, source):
    stretches = difference(claim, source)
    assert " ".join(each.text for each in stretches if each.side != "claim").split() == source.split()


@quick
@given(TEXT)
def test_any_text_has_a_reading_and_matches_itself(text):
    today = date(2026, 1, 1)
    for frame in frames(calm(text)[0], today):
        with_closing_date(frame, today)
    found = read_words(text)
    assert not found or place(found, found, reported=False).match == "exact"
