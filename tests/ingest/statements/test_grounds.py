"""Less common grounds for a speaker, each beside the like case that gives none."""

import pytest

OPENING = ("Sen. Ana Okafor opened the terminal.", "“The ferry is late again,” Engineer Lou Vance said.")
LONG = "The pier will open on time, whatever the council and the harbour trust decide this winter."


def speaker(read, *paragraphs):
    found = read(*OPENING, *paragraphs)
    return next((each.speaker for each in found.found.statements if "pier will" in found.words(each)), None)


@pytest.mark.parametrize(
    "paragraphs",
    [
        "“The pier will open on time.” Okafor said from the stage.",
        "“The pier will open on time,” Okafor, head of a trust based in Dayton, Ohio told the Courier.",
        "“The pier will open on time,” the Courier quoted Okafor as saying.",
        "“The pier will open on time,” the Courier’s fact-checker, Ana Okafor, wrote.",
        "“The pier will open on time,” wrote Vance biographer Ana Okafor.",
        "“The pier will open on time,” said Sen. Ana Okafor, D-Ohio. Senate Finance Chairman Tom Brandt is less sure.",
        "“The pier will open on time,” Okafor shared.",
        "“We tried,” Okafor said. “The pier will open on time.”|- Ferry times are on page 4",
        "“The pier will open on time for” the regatta, said Okafor on the radio.",
        "“The pier will open on time” because of the grant, Okafor explained to the council.",
        "Okafor defended the plan: “The pier will open on time.”",
        "Okafor took a swipe at Vance: “The pier will open on time.”",
        "Okafor sent a letter to Vance on Monday saying “the pier will open on time.”",
        "Okafor issued a statement that said “the pier will open on time.”",
        "Okafor can be heard saying, “The pier will open on time.”",
        "Others agree, with the Harbour Trust’s Ana Okafor claiming that “the pier will open on time.”",
        "Okafor dismissed fears that Vance would leave, saying, “The pier will open on time.”",
        "Okafor said the order to testify next week means “the pier will open on time.”",
        "Okafor, asked if she would testify in the case, replied, “The pier will open on time.”",
        "As Okafor, one of the signers, noted, “The pier will open on time.”",
        "“It is late,” Vance said, to which Okafor retorted, “The pier will open on time.”",
        "“We have the money,” Okafor said. The new trust “knows the pier will open on time.”",
        "The trust released a statement from Okafor in which she said “the pier will open on time.”",
        "Okafor said the money is there.|The Ohio Democrat told reporters, “The pier will open on time.”",
        f"Okafor responded to the reports on Monday.|“{LONG}”",
    ],
)
def test_the_words_are_hers(read, paragraphs):
    assert speaker(read, *paragraphs.split("|")) == "Ana Okafor"


@pytest.mark.parametrize(
    "paragraphs",
    [
        "“The pier will open on time.” Okafor said that she doubted it.",
        "“The pier will open on time.” Okafor replied on Monday.",
        "Lawyer for dock worker Ana Okafor says “the pier will open on time.”",
        "A lawyer for dock worker Ana Okafor said “the pier will open on time.”",
        "Okafor, the chair, and her colleague, Tom Brandt, released a statement saying “the pier will open.”",
        "An aide quoted Okafor as saying “the pier will open on time.”",
        "Okafor released a letter from her engineer saying “the pier will open on time.”",
        "Okafor attacked Vance’s pledge: “The pier will open on time.”",
        "The Courier cited a supporter of Okafor who claimed “Okafor knows the pier will open.”",
        "“Fares are too high.” —Ana Okafor, Courier “The pier will open on time, says trust”",
        "Ana Okafor (@okafor) Trust staffer: “The pier will open on time.”",
        "Okafor said the money is there.|The former Marine general said later, “The pier will open on time.”",
        "Okafor said the money is there.|The congresswoman told reporters, “The pier will open on time.”",
        f"Okafor responded to Vance’s statement on Monday.|“{LONG}”",
        "Okafor responded to the reports on Monday.|“The pier will open”",
    ],
)
def test_the_words_may_be_anothers(read, paragraphs):
    assert speaker(read, *paragraphs.split("|")) != "Ana Okafor"


@pytest.mark.parametrize(
    "lead",
    [
        "The plan was cheered by Rep. Tom Brandt, an ally of Vance.",
        "The trust has the money, said Tom Brandt, a former adviser to Vance.",
        "Tom Brandt from Peter Lindqvist and Son says trade is good.",
        "Director of policy Tom Brandt says delays are costly.",
        "Senior analyst at the Harbour Trust, Tom Brandt, says trade is good.",
        "After Vance denounced the plan, Mayor Tom Brandt played down the cost.",
    ],
)
def test_a_pronoun_goes_to_the_one_who_is_brought_in(read, lead):
    assert speaker(read, lead, "“The pier will open on time,” he said.") == "Tom Brandt"


def test_a_report_is_by_whoever_published_it(read):
    words = "“The pier will open on time,” according to a report published by the Harbour Trust."
    assert speaker(read, words) == "Harbour Trust"


@pytest.mark.parametrize(
    ("turns", "wanted"),
    [
        (["PM:It is late.", "JOURNALIST:The pier will open, surely?"], None),
        (["PM: It is late.JOURNALIST: The pier will open, surely?"], None),
        (["JOURNALIST: Is it late?PM: The pier will open."], "Ana Okafor"),
        (["UNIDENTIFIED MAN: The pier will open."], None),
    ],
)
def test_a_label_that_has_lost_a_space_or_a_line_still_opens_a_turn(read, turns, wanted):
    found = read("PM: Good morning.", "JOURNALIST: Why now?", "PM: Why not?", *turns, speaker="Ana Okafor")
    assert found.at("pier will").speaker == wanted


def test_the_leader_of_the_sources_own_country_is_the_owner(read):
    turns = ("PRIME MINISTER OF RURITANIA: The pier will open.", "PRIME MINISTER OF ELBONIA: We are glad of it.")
    found = read(*turns, *turns[1:], author="Ana Okafor", source="Transcripts (Commonwealth of Ruritania)")
    assert [who for who, _ in found.quotes()] == ["Ana Okafor", None, None]


def test_a_broadcast_may_hear_each_guest_once(read):
    found = read("PETER BRANDT, BYLINE: Work has begun.", "ANA OKAFOR: The pier will open.", "BRANDT: Others doubt it.")
    assert [who for who, _ in found.quotes()] == ["Peter Brandt", "Ana Okafor", "Peter Brandt"]


@pytest.mark.parametrize(
    ("paragraphs", "said_on"),
    [
        ("“The pier will open,” Okafor wrote in her 2008 book.", "2008"),
        ("Most famously, at a rally in May 2016, Okafor said, “The pier will open.”", "2016-05"),
        ("March 23, 2011: Okafor says on the radio, “The pier will open.”", "2011-03-23"),
        ("In 2012, Okafor backed what she called “proof that the pier will open.”", "2012"),
        ("Okafor was mocked for a 2012 post in which she wrote, “The pier will open.”", "2012"),
        ("Talks began in August 2014. On August 9, Okafor wrote, “The pier will open.”", "2014-08-09"),
        ("Okafor backed the 2012 strike.|“The pier will open,” Okafor said at the time.", "2012"),
        ("Okafor spoke on Thursday.|“The pier will open,” Okafor said at the time.", None),
    ],
)
def test_the_year_that_the_text_gives(read, paragraphs, said_on):
    assert read(*OPENING, *paragraphs.split("|")).at("pier will").said_on == said_on
