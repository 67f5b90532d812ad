"""An invented archive for tests of research, small enough to count by hand."""

from datetime import UTC, datetime

from stories import Says, body, load, person, story

NORA, TOMAS, ADA, IVO = "Nora Quill", "Tomas Brandt", "Ada Lindqvist", "Ivo Marsh"
BOARD = "Harbour Board"
PROPOSITION = "The ferry should be funded"
AGAINST = "The ferry costs far too much and I will not fund it while Tomas Brandt runs the pier."
REPRINTED = Says(NORA, AGAINST, "Mayor", on="2015-03-02", about=(TOMAS, BOARD, "Gull Point"))
POST, WIRE = {"source": "Harbour Post"}, {"source": "Coast Wire"}


def stories():
    cast = person(TOMAS), body(BOARD), body("Gull Point", kind="place")
    return [
        story("a1", "2015-03-02", *cast, REPRINTED, title="Ferry row", **POST),
        story("a1-wire", "2015-03-03", *cast, REPRINTED, **WIRE),
        story("a1-later", "2015-03-04", *cast, REPRINTED, **WIRE),
        story("a2", "2016-05-10", Says(NORA, "No ferry gets a penny from me this year.", "Mayor"), **POST),
        story("a3", "2018-01-15", Says(NORA, "Our schools need twelve more teachers.", "Mayor", on="2017"), **POST),
        story("a4", "2021-06-07", Says(NORA, "The ferry has earned its place in this town.", "Mayor"), **POST),
        story(
            "a5",
            "2022-02-01",
            "The ferry came up last.",
            Says(NORA, "Fund it, and fund it now.", "former Mayor"),
            **WIRE,
        ),
        story(
            "b1", "2015-08-20", person(ADA), Says(TOMAS, "Ada Lindqvist knows the ferry best.", about=(ADA,)), **POST
        ),
        story("b2", "2021-09-09", person(NORA), Says(TOMAS, "Nora Quill neglects the library.", about=(NORA,)), **POST),
        story(
            "c1",
            "2021-10-01",
            cast[2],
            Says(IVO, "=1+1 is all that Gull Point teaches 🎓.", about=("Gull Point",)),
            **WIRE,
        ),
        story("satire", "2021-04-01", Says(NORA, "The ferry will fly to the moon."), genre="satire", **POST),
    ]


def correction():
    said = Says(NORA, "No tram gets a penny from me this year.", "Mayor")
    return story("a2", "2016-05-10", said, updated=datetime(2019, 1, 1, tzinfo=UTC), **POST)


def stock(store):
    load(store, *stories())
    return store
