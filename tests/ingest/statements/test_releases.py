"""Quotes with no tag in a release, and quotes that an article passes on from a spoof."""

import pytest

WORDS = "“I will not rest until the night ferry runs again.”"
LEAD = "Senator Ana Okafor today visited the harbour. The ferry has been out of service since the storms of March."


def speaker(read, *paragraphs, title="Okafor Visits the Harbour"):
    return read(*paragraphs, title=title, author="Ana Okafor", genre="release").at("night ferry runs").speaker


@pytest.mark.parametrize("before", ["Photos are available here.", "On the ferry:", "***"])
def test_an_untagged_quote_in_the_first_person_is_the_owners(read, before):
    assert speaker(read, LEAD, before, WORDS) == "Ana Okafor"


@pytest.mark.parametrize(
    "paragraphs",
    [
        (LEAD, "One islander wrote to the office:", WORDS),
        (LEAD, "On Monday, a constituent wrote to the office:", WORDS),
        (LEAD, "In an interview, the harbour master was blunt:", WORDS),
        (LEAD, "Mary Tarn (Skerry Island)", WORDS),
        (LEAD, "Islander Mary Tarn, who runs the shop, shared her story with the senator.", WORDS),
        (LEAD, "Harbour Board Secretary Peter Lindqvist", WORDS),
        (LEAD, "“The quay is sound,” the harbour master said.", "Photos are available here.", WORDS),
        (LEAD, "Resident: “It is a long walk round.”", "Photos are available here.", WORDS),
        ("Senator Ana Okafor and Senator Tom Vance visited the harbour.", "Photos are available here.", WORDS),
        ("Senator Ana Okafor today signed a letter to the port.", "Photos are available here.", WORDS),
        (LEAD, "Photos are available here.", "“I thank Senator Okafor that the night ferry runs again.”"),
        (LEAD, "Photos are available here.", "“An island lives only while the night ferry runs.”"),
    ],
)
def test_it_is_not_where_it_could_be_anothers(read, paragraphs):
    assert speaker(read, *paragraphs) != "Ana Okafor"


def test_it_is_not_under_a_shared_title(read):
    assert speaker(read, LEAD, "Photos are available here.", WORDS, title="Okafor, Vance Visit the Harbour") is None


@pytest.mark.parametrize(
    ("lead", "speakers"),
    [
        ("This satirical piece gets it right:", [None, "Tom Vance"]),
        ("Satirical website The Daily Gull reported:", [None, "Tom Vance"]),
        ("A parody account put it this way:", [None, "Tom Vance"]),
        ("The satirical newspaper was attacked on Monday.", ["Ana Okafor", "Tom Vance"]),
    ],
)
def test_words_passed_on_from_a_spoof_have_no_speaker(read, lead, speakers):
    spoof = "“We shall pave the whole harbour by Friday,” Mayor Ana Okafor said."
    real = "“The harbour needs dredging,” Councillor Tom Vance said."
    found = read(lead, spoof, "Work starts at dawn.", "It will be loud.", real)
    assert [speaker for speaker, _ in found.quotes()] == speakers
