"""Published on June 15, 2017."""

import pytest

OPENING = "Mayor Ana Okafor opened the ferry terminal."
QUOTE = "“The tolls are a disgrace,” Okafor said."


@pytest.mark.parametrize(
    "lead",
    [
        "It was this that moved Okafor to deliver her January 2014 speech on fares. In it, she set out her case.",
        "In 2011, Okafor stormed out of a budget hearing. The room fell silent.",
        "Okafor mocked the toll plan during her 2009 bid for the council. Her rival looked on.",
        "Later that year, Okafor addressed the ferry workers. They had been on strike for weeks.",
    ],
)
def test_a_remark_in_a_flashback_is_not_of_the_day(read, lead):
    statement = read(OPENING, lead, QUOTE).at("tolls are")
    assert (statement.said_on, statement.date_basis, statement.role) == (None, "unknown", None)


def test_a_flashback_within_the_year_keeps_the_year(read):
    statement = read(OPENING, "In February, Okafor stormed out of a hearing. The room fell silent.", QUOTE).at(
        "tolls are"
    )
    assert (statement.said_on, statement.date_basis) == ("2017", "assumed")


def test_a_flashback_lasts_through_the_speakers_next_remarks(read):
    found = read(OPENING, "In 2011, Okafor left a hearing. Many stayed.", QUOTE, "“They will go,” she told the Ledger.")
    assert found.at("They will go").said_on is None


@pytest.mark.parametrize(
    "tag", ["then-Councilwoman Okafor said", "Okafor said after the vote in 2011", "Okafor said in May of that year"]
)
def test_a_tag_can_show_that_a_remark_is_old(read, tag):
    assert read(OPENING, f"“The tolls are a disgrace,” {tag}.").at("tolls").said_on is None


@pytest.mark.parametrize(
    ("tag", "said_on"),
    [("in her 2014 State of the City", "2014"), ("at the 2012 Harbour Trust Dinner", "2012"), ("in 1891", "1891")],
)
def test_a_named_occasion_gives_its_year(read, tag, said_on):
    assert read(OPENING, f"“The tolls are a disgrace,” Okafor said {tag}.").at("tolls").said_on == said_on


@pytest.mark.parametrize(
    "paragraphs",
    [
        ("In 2011, Okafor stormed out of a budget hearing. Now she runs the city.", QUOTE),
        ("In 2011, Okafor stormed out of a hearing. Many stayed.", "“The tolls are a disgrace,” Okafor says."),
        ("Okafor lost her seat in 2011.", "“The tolls were my undoing,” she said."),
        ("Okafor, who was elected in 2013, opposes the plan.", QUOTE),
        ("Okafor said the tolls were doubled in 2009.", QUOTE),
        ("Okafor likened the plan to the flood of May 2009.", QUOTE),
        ("In 2011, the council doubled the fare.", "“The tolls are a disgrace,” said Rita Vance, an economist."),
    ],
)
def test_background_leaves_a_remark_in_the_present(read, paragraphs):
    [statement] = [each for each in read(OPENING, *paragraphs).found.statements if each.kind == "direct"]
    assert statement.said_on == "2017-06-15"


def test_an_old_date_stops_at_the_news_of_the_day(read):
    found = read(
        "“Fares are fair,” Ana Okafor said in 1998.",
        "Okafor went back to the pier with a speech on Wednesday, where she said she would cut them.",
        QUOTE,
    )
    assert found.at("tolls").said_on.startswith("2017-06")


def test_a_month_before_when_dates_the_words(read):
    found = read("The list, which was long, held a quote from March when Ana Okafor said, “The tolls must go now.”")
    assert found.at("tolls").said_on == "2017-03"


def test_a_day_after_publication_that_opens_a_narrative_is_of_an_unknown_year(read):
    assert read(OPENING, "On July 15, Okafor wrote, “The tolls must go now.”").at("tolls").said_on is None
