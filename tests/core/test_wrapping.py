"""A hard-wrapped article gives what the same article in whole paragraphs gives."""

import textwrap
from dataclasses import replace

import pytest

from saidwhen.core.wrapping import unwrapped, wraps
from saidwhen.data import ARTICLES
from saidwhen.desk import Desk
from saidwhen.gate.receipts import replay
from saidwhen.ingest.pipeline import ingest
from saidwhen.ingest.readers import read
from saidwhen.ingest.statements import extract

LAYOUTS = {"blank lines": ("\n", "\n\n"), "Windows": ("\r\n", "\r\n\r\n"), "a wire": ("\n  ", "\n      ")}


def wrapped(article, layout):
    line_end, paragraph_end = LAYOUTS[layout]
    lines = (textwrap.wrap(each, 64, break_on_hyphens=False) for each in article.body.splitlines() if each)
    return replace(article, body=paragraph_end.join(map(line_end.join, lines)))


def said(articles):
    return [
        (" ".join(article.body[each.start : each.end].split()), each.speaker, each.said_on, each.fragment)
        for article, extraction in zip(articles, extract(articles), strict=True)
        for each in extraction.statements
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_same_statements_are_found(layout):
    articles = list(read([ARTICLES]))[::6]
    assert said([wrapped(article, layout) for article in articles]) == said(articles) != []


def test_the_same_answers_are_published(store, demo_store):
    ingest(store, (wrapped(article, "a wire") for article in read([ARTICLES])), workers=1)
    desk = Desk(store)
    for question in ("How did Mayor Reyes's position on density change?", "When did the levee fail?"):
        answer = desk.ask(question)
        assert (answer.decision, answer.text) == ("published", Desk(demo_store).ask(question, record=False).text)
        assert replay(desk.receipt(answer.receipt_id)).identical


@pytest.mark.parametrize(
    "text",
    [
        "The plan has three parts, which are\na toll,\na ferry and\na bridge.",
        "A long paragraph of a story. " * 8 + "\nand a stray line\n" + "Another one. " * 20 + "\nand one more",
        "HOST: Will the toll go up in the spring?\nVOSS: It will not go up in the spring.\nHOST: Never?",
    ],
)
def test_lists_turns_and_whole_paragraphs_are_left_alone(text):
    assert not wraps(text)


def test_a_turn_starts_a_paragraph_even_after_a_full_line():
    text = (
        "HOST: Will the toll on the harbour bridge go up in\nthe spring, as the treasurer has told the council?\n"
        "VOSS: It will not go up in the spring, and it will\nnot go up in the summer."
    )
    assert [line[:5] for line in unwrapped(text).splitlines()] == ["HOST:", "VOSS:"]


def test_a_recurring_label_opens_its_turn_after_one_that_broke_off():
    turn = (
        "we have said again and again that the tolls\n"
        "will go, and that the pier will open and that the\n"
        "ferry will sail from it just as soon as the new"
    )
    text = f"Okafor: {turn}\nVance: {turn}\nOkafor: {turn}\nVance: {turn}"
    assert [line.partition(":")[0] for line in unwrapped(text).splitlines()] == ["Okafor", "Vance"] * 2
