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


@pytest.mark.parametrize(
    ("sentence", "said_on"),
    [
        ("“The tolls are a disgrace,” Okafor said in a statement last month about the plan.", "2017-05"),
        ("“The tolls are a disgrace,” Okafor wrote in a 2014 concurrence.", "2014"),
        ("“The tolls are a disgrace,” Okafor said recently.", "2017"),
        ("“The tolls are a disgrace,” Okafor said in a 2017 lecture.", "2017"),
        ("“The tolls are a disgrace,” Okafor wrote in her book.", None),
        ("Okafor, in 2012, tweeted “The tolls are a disgrace.”", "2012"),
        ("Okafor observed way back in January 2016 that “the tolls are a disgrace.”", "2016-01"),
        ("A 2015 study by the Harbour Trust found, “The tolls are a disgrace.”", "2015"),
        ("It has been so since 2013, when Okafor said: “The tolls are a disgrace.”", "2013"),
        ("On May 21, Okafor said on five Sunday shows that “the tolls are a disgrace.”", "2017-05-21"),
        ("Days later, Okafor said, “The tolls are a disgrace.”", None),
    ],
)
def test_a_sentence_dates_its_own_words(read, sentence, said_on):
    assert read(OPENING, sentence).at("tolls are").said_on == said_on


@pytest.mark.parametrize(
    "paragraphs",
    [
        ("March 2013: The council doubles the fare. Riders protest.", QUOTE),
        ("It was not until fares rose in 2012 that Okafor spoke.", "“The tolls are a disgrace,” Okafor tweeted."),
        ("Okafor attacked the fare in 2012.", "“The tolls are a disgrace,” Okafor tweeted."),
        ("After the fare doubled in 2012, Okafor struck back.", "“The tolls are a disgrace,” Okafor said at a rally."),
        ("Okafor rejected the idea that fares were fair in an interview last year.", QUOTE),
    ],
)
def test_looked_up_words_after_a_past_event_are_not_of_the_day(read, paragraphs):
    assert read(OPENING, *paragraphs).at("tolls are").said_on in (None, "2016")


@pytest.mark.parametrize(
    ("lead", "said_on"),
    [("In 2014, Ana Okafor spoke to the council.", "2014"), ("Ana Okafor, you lost in 2014.", "2017-06-15")],
)
def test_a_clip_has_the_date_that_the_presenter_gives_it(read, lead, said_on):
    found = read(
        "RITA MOSS: Good evening.",
        "LOU VANCE: Good evening, Rita.",
        f"RITA MOSS: {lead}",
        "ANA OKAFOR: The tolls are a disgrace.",
        "LOU VANCE: That was some speech.",
    )
    assert (found.at("tolls are").said_on, found.at("some speech").said_on) == (said_on, "2017-06-15")


def test_a_pull_quote_has_the_date_of_the_words_that_it_repeats(read):
    words = "The tolls are a disgrace to this city and to everyone who crosses the water"
    found = read(OPENING, f"“{words}.” — Ana Okafor, mayor", f"“{words},” Okafor told the council on May 2.")
    assert [each.said_on for each in found.found.statements] == ["2017-05-02", "2017-05-02"]
