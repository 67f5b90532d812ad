"""Claims against one invented archive: each row is a claim, its verdict and the reason."""

from datetime import date

import pytest
from stories import Says, load, person, story

from saidwhen.core.articles import Article
from saidwhen.desk import Desk
from saidwhen.ingest.pipeline import ingest

FERRY = "The ferry costs too much and I will not fund it."
HOMES = "We will build 780 homes beside the old tannery."
SLOGAN = "Every child deserves a warm classroom this winter."
TWICE = "Our harbour is the engine of this whole valley."
ROOF = "The library roof will cost $2.4 million to mend."
NORA, TOMAS, ADA = "Nora Quill", "Tomas Brandt", "Ada Lindqvist"


def said(article_id, day, name, words, *more, outlet="Harbour Post", role=None, on=None, **fields):
    role = role or {NORA: "Mayor"}.get(name)
    return story(article_id, day, *more, Says(name, words, role, on), source=outlet, **fields)


def written(article_id, day, *paragraphs):
    return Article(
        id=article_id, published=date.fromisoformat(day), body="\n\n".join(paragraphs), source="Harbour Post"
    )


@pytest.fixture(scope="module")
def desk(database, new_archive_name):
    store = database.store(new_archive_name())
    load(
        store,
        said("first", "2012-01-05", ADA, "The pier needs new lamps before the regatta."),
        said("ferry", "2015-03-12", NORA, FERRY, "The council met in Eastmere on the ferry."),
        said("homes", "2016-05-09", NORA, HOMES),
        said("slogan-1", "2014-10-01", TOMAS, SLOGAN),
        said("slogan-2", "2017-10-01", ADA, SLOGAN),
        said("twice-1", "2013-06-01", NORA, TWICE),
        said("twice-2", "2019-06-03", NORA, TWICE, on="2019-06-02"),
        said("roof-1", "2018-09-10", TOMAS, ROOF),
        said("roof-2", "2018-09-11", TOMAS, ROOF.replace("2.4", "4.2"), outlet="Valley Wire"),
        said("cut", "2016-02-01", NORA, "I would close the village school only if the roof fell in."),
        said("negation", "2016-03-01", NORA, "Nobody believes the dredging contract was a bargain for taxpayers."),
        said("set-up", "2016-04-01", NORA, "The tram will bankrupt this town within years. That is simply false."),
        said("comma", "2016-06-01", NORA, "No, harbour fees will rise next spring."),
        said("question", "2016-07-01", NORA, "The orchard land belongs to the county?"),
        said("recalled", "2020-02-10", NORA, "Bicycles have no place on the promenade.", on="2014"),
        said(
            "undated", "2020-08-10", NORA, "Parking meters are a tax on shopkeepers.", "Her 2013 campaign was fierce."
        ),
        said("namesake", "2017-04-04", "Victor Quill", "Our pitchers looked tired after the long road trip."),
        said(
            "aide",
            "2018-01-20",
            "Colin Marsh",
            "The seawall budget remains under careful review.",
            person(NORA),
            role="spokesman",
        ),
        said("satire", "2019-04-01", NORA, "I shall pave the whole harbour with marzipan.", genre="satire"),
        said("common", "2019-05-01", TOMAS, "I do not think that is going to happen."),
        said("retold", "2019-07-01", TOMAS, "She told me the marina lease expires before autumn."),
        said("last", "2021-11-20", ADA, "The lamps on the pier are finally lit."),
    )
    ingest(
        store,
        [
            written(
                "report",
                "2017-09-14",
                "The harbour board approved 45 new moorings at the north quay.",
                "Mayor Nora Quill said the moorings would bring visitors back to the quay.",
                "Quill called the old slipway “a rotting embarrassment to the town.”",
                "Councillor Tomas Brandt denied that the board had ignored the fishermen.",
                "“The fishermen were heard at every stage,” Brandt said, “and they got their winter berths.”",
            ),
            written(
                "nobody",
                "2018-03-03",
                "A banner hung from the bridge.",
                "“Salt marshes protect us better than concrete walls.”",
            ),
        ],
        workers=1,
    )
    return Desk(store)


def verdict(desk, claim):
    check = desk.claims.check(claim, record=False)
    return check.verdict, check.reason


@pytest.mark.parametrize(
    "claim",
    [
        f"Nora Quill said in 2015 that {FERRY}",
        f"In 2015, Mayor Nora Quill said: “{FERRY}”",
        f'"{FERRY[:-1]}," Quill said in March 2015.',
        f"'{FERRY[:-1]},' said Mayor Quill on March 12, 2015",
        f"“{FERRY}” — Nora Quill, 2015",
        f"{FERRY} - Nora Quill",
        f"Nora Quill (2015): {FERRY}",
        f"According to Nora Quill, {FERRY}",
        f"{FERRY[:-1]}, according to Nora Quill.",
        f"{FERRY[:-1]}, Nora Quill told reporters in 2015.",
        f"Did Nora Quill really say “{FERRY}” in 2015?",
        f"Did Quill say {FERRY[:-1]} in 2015?",
        f"Is it true that Nora Quill said that {FERRY[:-1]}?",
        f"Nora Quill, the mayor, told the council in a 2015 speech that {FERRY}",
        f"The mayor said in Eastmere in 2015 that {FERRY}",
        f"SHOCKING!!! Nora Quill said in 2015 {FERRY} 😱 Share before it's deleted!! #ferry",
        f"“{FERRY}” was said by Nora Quill in 2015.",
        f"Nora Quill was quoted as saying “{FERRY}”",
        f"Nora Quill said in a 2015 interview {FERRY}",
        f"NORA QUILL SAID IN 2015 THAT {FERRY.upper()}",
        f"nora quill said {FERRY.lower()}",
        "Back in 2015 Nora Quill claimed the ferry costs too much and she would not fund it.",
        "Nora Quill said “The ferry costs too much and I won't fund it”",
        "“The ferry costs too much,” Nora Quill said, “and I will not fund it.”",
        "Nora Quill said in 2015 that the ferry costs too much.",
        "Tomas Brandt said “The fishermen were heard at every stage, and they got their winter berths.”",
        "Nora Quill said in 2017 that the moorings would bring visitors back to the quay.",
        "Nora Quill called the old slipway “a rotting embarrassment to the town” in 2017.",
        "Tomas Brandt denied that the board had ignored the fishermen.",
        f"Ada Lindqvist said “{SLOGAN}”",
        f"Nora Quill said in 2019 that {TWICE}",
        f"Nora Quill said in 2013 that {TWICE}",
        "Nora Quill said in 2014 that bicycles have no place on the promenade.",
        "In 2017, the harbour board approved forty-five new moorings at the north quay.",
    ],
)
def test_a_true_claim_is_true_however_it_is_put(desk, claim):
    assert verdict(desk, claim)[0] == "TRUE", verdict(desk, claim)


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        (f"Tomas Brandt said in 2015 that {FERRY}", "misattributed"),
        (f"Nora Quill said in 2018: “{FERRY}”", "misdated"),
        (f"Nora Quill said {FERRY[:-1]} in 2013.", "misdated"),
        ("Nora Quill said in 2020 that bicycles have no place on the promenade.", "misdated"),
        (f"Nora Quill said in 2016 that {HOMES.replace('780', '7,800')}", "wrong_figure"),
        ("The harbour board approved 450 new moorings at the north quay.", "wrong_figure"),
        ("Nora Quill said “Our pitchers looked tired after the long road trip.”", "misattributed"),
        (f"Nora Quill never said “{FERRY}”", "was_said"),
    ],
)
def test_false_needs_one_remark_that_shows_otherwise(desk, claim, reason):
    assert verdict(desk, claim) == ("FALSE", reason)


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        ("Nora Quill said “I would close the village school.”", "needs_context"),
        ("Nora Quill said that the dredging contract was a bargain for taxpayers.", "needs_context"),
        ("Nora Quill said “The tram will bankrupt this town within years.”", "needs_context"),
        ("Nora Quill said “The orchard land belongs to the county.”", "needs_context"),
        ("Nora Quill said “No harbour fees will rise next spring.”", "wording_differs"),
        ("Nora Quill said “The ferry costs too much and I will fund it.”", "wording_differs"),
        ("Nora Quill said “The moorings would bring visitors back to the quay.”", "needs_context"),
        ("Tomas Brandt said that the board had ignored the fishermen.", "speaker_unsure"),
        (f"Nora Quill denied that {FERRY}", "needs_context"),
        (f"Nora Quill said “{SLOGAN}”", "common_wording"),
        ("Nora Quill said “I do not think that is going to happen.”", "common_wording"),
        ("Nora Quill said “The marina lease expires before autumn.”", "common_wording"),
        (f"Nora Quill said in 2016 that {TWICE}", "date_differs"),
        (f"Nora Quill said in July 2015 that {FERRY}", "date_differs"),
        ("Nora Quill said in 2013 that parking meters are a tax on shopkeepers.", "date_differs"),
        ("Nora Quill said in June 2014 that bicycles have no place on the promenade.", "date_unsure"),
        ("Quill said “Our pitchers looked tired after the long road trip.”", "ambiguous_name"),
        (f"Senator Nora Quill said “{FERRY}”", "role_differs"),
        ("Nora Quill said “The seawall budget remains under careful review.”", "spokesperson"),
        ("Nora Quill said “Salt marshes protect us better than concrete walls.”", "speaker_unsure"),
        (f"A spokesman for Nora Quill said “{FERRY}”", "unknown_person"),
        (f"Nora Quill's husband said “{FERRY}”", "unknown_person"),
        (f"Petra Quill said “{FERRY}”", "unknown_person"),
        (f"Nora Quill and Tomas Brandt said “{FERRY}”", "unknown_person"),
        (f"Tomas Brandt was told “{FERRY}”", "no_proof"),
        ("Tomas Brandt is “a rotting embarrassment to the town”", "no_proof"),
        (f"Tomas Brandt denied “{FERRY}”", "common_wording"),
        (f"“{FERRY}”", "missing_speaker"),
        (f"Nora Quill said at a casino in 2015 that {FERRY}", "setting_unproved"),
        (f"Nora Quill would have said “{FERRY}”", "unclear_claim"),
        (f"Tomas Brandt never said “{FERRY}”", "denial_unprovable"),
        (f"Nora Quill said in 2016 that {HOMES.replace('780', '800')}", "wording_differs"),
        (f"Nora Quill said in 1998 that {FERRY}", "outside_archive"),
        (f"Nora Quill said {FERRY[:-1]} in 2031", "outside_archive"),
        ("Nora Quill said “I shall pave the whole harbour with marzipan.”", "no_evidence"),
        ("Nora Quill said in 2016 that zeppelins are the future of commuting.", "no_evidence"),
        ("Nora Quill thinks the ferry is too expensive to fund.", "no_proof"),
        ("The board had ignored the fishermen.", "not_reported_as_fact"),
        ("Nora Quill said in 2016", "missing_words"),
        (f"Nora Quill said on March 42, 2015 that {FERRY}", "setting_unproved"),
        ("Nora Quill said zeppelins will land on February 30, 2016", "no_evidence"),
        ("SHOCKING!!!", "missing_words"),
    ],
)
def test_what_is_not_proved_is_unverifiable(desk, claim, reason):
    assert verdict(desk, claim) == ("UNVERIFIABLE", reason)


def test_sources_of_equal_authority_that_disagree_stand_side_by_side(desk):
    check = desk.claims.check(f"Tomas Brandt said in 2018 that {ROOF}", record=False)
    assert check.verdict == "CONFLICTING_EVIDENCE"
    assert [(each.article_id, each.relation) for each in check.sources] == [
        ("roof-1", "supports"),
        ("roof-2", "contradicts"),
    ]
    assert [(each.side, each.text) for each in check.sources[1].difference if each.side != "both"] == [
        ("claim", "$2.4"),
        ("source", "$4.2"),
    ]


def test_impact_shows_who_repeated_the_words_and_warns_only_of_what_is_not_true(desk):
    false, true = (desk.claims.check(f"BREAKING: {name} said “{SLOGAN}”", record=False) for name in (NORA, ADA))
    assert [(each.article_id, each.speaker) for each in false.impact.timeline] == [
        ("slogan-1", TOMAS),
        ("slogan-2", ADA),
    ]
    assert (false.impact.risk, false.reading.hype, false.reading.missing) == ("medium", ("BREAKING:",), ("when",))
    assert "Do not share" in false.impact.warning
    assert true.impact.warning is None


def test_absolute_words_that_no_source_bears_are_marked(desk):
    check = desk.claims.check("Nora Quill said the ferry always costs too much and she will not fund it", record=False)
    assert (check.verdict, check.absolutes) == ("UNVERIFIABLE", ("always",))


def test_no_evidence_ends_the_check_early(desk):
    check = desk.claims.check("Nora Quill said in 1998 that zeppelins are the future", record=False)
    assert [each.stage for each in check.stages if each.milliseconds is None] == ["context", "verifier"]
    assert "from January 2012 to November 2021" in check.text
