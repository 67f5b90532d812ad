import json
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.core.articles import Article, Rejection, Withdrawal
from saidwhen.ingest.readers import read_bytes

DAY = date(2019, 3, 14)
TEXT = "“We will build it,” Ines Roca said.\n\nThe vote is on Monday, and they have the numbers."
HTML = (
    "<p>&ldquo;We will <em>build</em> it,” Ines Roca said.</p><p>The vote is on Monday, and they have the numbers.</p>"
)
LATER = "2040-01-01T09:00:00Z"


def ans(**fields):
    first, second = TEXT.split("\n\n")
    elements = [
        {"type": "text", "content": first},
        {"type": "image", "caption": "A dock"},
        {"type": "quote", "subtype": "pullquote", "content_elements": [{"type": "text", "content": "Build"}]},
        {
            "type": "element_group",
            "content_elements": [{"type": "list", "items": [{"type": "text", "content": second}]}],
        },
        {"type": "correction", "text": "An earlier version quoted her as saying “never”."},
    ]
    dates = {"first_publish_date": "2019-03-14T15:00:00Z", "display_date": "2021-01-01T15:00:00Z"}
    return {"_id": "A", "type": "story", "version": "0.10.9", "content_elements": elements} | dates | fields


def test_ans(load):
    story = ans(headlines={"basic": "Dock"}, credits={"by": [{"name": "Tom Fry"}]}, owner={"sponsored": True})
    results = {"type": "results", "version": "0.10.9", "content_elements": [story, {"type": "image", "version": "1"}]}
    assert load("a.json", results) == [
        Article(id="A", body=TEXT, published=DAY, title="Dock", author="Tom Fry", genre="sponsored")
    ]


@pytest.mark.parametrize(
    ("fields", "kinds"),
    [
        ({"revision": {"published": True, "editions": ["default"]}}, [Article]),
        ({"revision": {"published": False}}, [Withdrawal]),
        ({"status": "draft"}, [Withdrawal]),
        ({"revision": {"published": True, "editions": []}}, []),
        ({"revision": {"published": False}, "additional_properties": {"has_published_copy": True}}, []),
        ({"content_restrictions": {"embargo": {"active": True}}}, [Withdrawal]),
        ({"content_restrictions": {"embargo": {"active": False, "end_time": LATER}}}, [Article]),
        ({"first_publish_date": None, "display_date": None, "created_date": "2019-03-01T00:00:00Z"}, [Rejection]),
    ],
)
def test_ans_states(load, fields, kinds):
    assert list(map(type, load("a.json", ans(**fields)))) == kinds


def test_ans_embargo(load):
    (article,) = load("a.json", ans(content_restrictions={"embargo": {"active": True, "end_time": LATER}}))
    assert article.embargo_until == datetime.fromisoformat(LATER)


@pytest.mark.parametrize(
    ("fields", "status", "embargo"),
    [
        ({"versioncreated": "2019-03-14T23:00:00-05:00", "body_xhtml": HTML}, "pubstatus", "embargoed"),
        (
            {"firstcreated": "2019-03-14", "bodies": [{"contenttype": "text/html", "value": HTML}]},
            "pubstatus",
            "embargoed",
        ),
        ({"firstCreated": "2019-03-14", "bodies": [{"role": "text", "value": TEXT}]}, "pubStatus", "embargoedUntil"),
    ],
)
def test_ninjs_in_each_version(load, fields, status, embargo):
    news = {"uri": "urn:gull:1", "type": "text"} | fields
    (article,) = load("a.json", news | {embargo: LATER})
    assert (article.id, article.body, article.published, article.embargo_until.year) == ("urn:gull:1", TEXT, DAY, 2040)
    for state in ("withheld", "canceled"):
        assert isinstance(load("a.json", news | {status: state})[0], Withdrawal)


def nitf(prologue="", root="", docdata="", content=HTML):
    return (
        f'{prologue}<nitf {root}><head><docdata {docdata}><doc-id id-string="N1"/>'
        '<date.issue norm="20190314T233000-0500"/></docdata></head><body><body.head><hedline><hl1>Dock</hl1></hedline>'
        f"</body.head><body.content><media><media-caption>A dock</media-caption></media>{content}"
        "</body.content></body></nitf>"
    )


@pytest.mark.parametrize("root", ["", 'xmlns="http://iptc.org/std/NITF/2006-10-18/"'])
def test_nitf_loads_no_dtd(load, tmp_path, root):
    dtd = tmp_path / "nitf.dtd"
    dtd.write_text('<!ENTITY ldquo "LOADED">')
    (article,) = load("a.xml", nitf(f'\n<?xml version="1.0"?><!DOCTYPE nitf SYSTEM "{dtd}">', root))
    assert (article.id, article.title, article.body, article.published) == ("N1", "Dock", TEXT, DAY)


def test_nitf_cancels(load):
    def read(docdata):
        return [(type(it), it.id) for it in load("a.xml", nitf(docdata=docdata, content="<p>Kill the dock story.</p>"))]

    assert read('management-status="withheld"') == [(Withdrawal, "N1")]
    assert read('management-doc-idref="N0" management-idref-status="canceled"') == [(Withdrawal, "N0")]


def wxr(*items):
    return (
        '<rss xmlns:wp="http://wordpress.org/export/1.2/" xmlns:dc="http://purl.org/dc/elements/1.1/" '
        'xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>The Gull</title>'
        "<wp:wxr_version>1.2</wp:wxr_version><wp:author><wp:author_login>tf</wp:author_login>"
        f"<wp:author_display_name>Tom Fry</wp:author_display_name></wp:author>{''.join(items)}</channel></rss>"
    )


def post(status="publish", kind="post", extra="", content=TEXT):
    return (
        "<item><title>Dock</title><guid>https://gull.example/?p=7</guid><dc:creator>tf</dc:creator>"
        f"<content:encoded><![CDATA[{content}]]></content:encoded><wp:post_id>7</wp:post_id>"
        "<wp:post_date>2019-03-14 22:00:00</wp:post_date><wp:post_date_gmt>2019-03-15 03:00:00</wp:post_date_gmt>"
        f"<wp:status>{status}</wp:status><wp:post_type>{kind}</wp:post_type>{extra}</item>"
    )


def test_wxr(load, notes):
    content = f'[caption id="a"]<img src="a.png"> A dock[/caption]\n\n{TEXT} [sic]\x0b[gallery ids="1"]'
    extra = (
        '<category domain="category">Opinion</category><category domain="post_tag">Satire</category>'
        "<wp:comment><wp:comment_content>A reader’s words</wp:comment_content></wp:comment>"
    )
    (article,) = load("a.xml", wxr(post(content=content, extra=extra), post(kind="feedback"), post("inherit")))
    assert article == Article(
        id="https://gull.example/?p=7", body=f"{TEXT} [sic]", published=DAY, title="Dock", author="Tom Fry",
        source="The Gull", genre="opinion",
    )  # fmt: skip
    assert len(notes) == 2


def test_wxr_keeps_back_what_is_not_public(load):
    locked = post(extra="<wp:post_password>gull</wp:post_password><author>tf</author>")
    records = load("a.xml", wxr(locked, *map(post, ["draft", "private", "pending", "future", "trash"])))
    assert list(map(type, records)) == [Withdrawal] * 6


@pytest.mark.parametrize("fault", ["A & B", "A&nbsp;B", "<b>A"])
def test_broken_xml_keeps_what_came_before_and_no_half_record(load, fault):
    article, rejection = load("a.xml", wxr(post(), "\n" + post("draft").replace("Dock", fault)))
    assert (article.body, rejection.place) == (TEXT, "line 4")


def atom(*entries):
    return f'<feed xmlns="http://www.w3.org/2005/Atom"><title>The Gull</title>{"".join(entries)}</feed>'


def rss(description):
    item = f"<guid>r</guid><pubDate>Thu, 14 Mar 2019 23:30:00 -0500</pubDate><description>{description}</description>"
    return f'<rss version="2.0"><channel><title>Gull & Tern</title><item>{item}</item></channel></rss>'


@pytest.mark.parametrize("document", [wxr(post()), nitf(content="<p>&leak;</p>"), rss("&leak;")])
def test_entities_are_never_expanded(load, tmp_path, document):
    secret = tmp_path / "secret.txt"
    secret.write_text("They said that the code is 4711.")
    (record,) = load("a.xml", f'<!DOCTYPE x [<!ENTITY leak SYSTEM "{secret.as_uri()}">]>{document}')
    assert "entities" in record.reason
    assert "4711" not in repr(record)


def test_feeds(load):
    (article,) = load("a.rss", rss(f"<![CDATA[{HTML}<a href='x'>Continue reading...</a>]]>"))
    assert (article.body, article.published, article.source) == (TEXT, DAY, "Gull & Tern")
    entry = (
        "<entry><id>e</id><published>2019-03-14T23:30:00-05:00</published><updated>2019-04-01T00:00:00Z</updated>"
        f'<summary>Short</summary><content type="html"><![CDATA[{HTML}]]></content></entry>'
    )
    gone = '<deleted-entry xmlns="http://purl.org/atompub/tombstones/1.0" ref="d" when="2019-04-01T00:00:00Z"/>'
    article, withdrawal = load("a.atom", atom(entry, gone))
    assert (article.body, article.published, article.updated) == (TEXT, DAY, datetime(2019, 4, 1, tzinfo=UTC))
    assert (type(withdrawal), withdrawal.id) == (Withdrawal, "d")


def test_a_summary_loses_its_unfinished_sentence(load):
    assert load("a.rss", rss(f"{TEXT} She said she would back it […]"))[0].body == TEXT
    assert [type(it) for it in load("a.rss", rss(TEXT)[:-60])] == [Rejection]


def page(head=""):
    story = HTML + "".join(
        f"<p>Berth {n} was rebuilt after the storm, and the crews have moved back.</p>" for n in range(9)
    )
    return (
        f'<html><head><title>Dock</title><link rel="canonical" href="https://gull.example/dock">{head}</head><body>'
        '<header><time datetime="2024-06-01">June 1, 2024</time></header><nav><a href="/">Home</a></nav>'
        f"<article>{story}</article><footer>Exported on June 1, 2024</footer></body></html>"
    )


def test_a_page_is_dated_by_its_metadata_and_never_by_its_footer(load):
    about = json.dumps({"@graph": [{"@type": "SatiricalArticle", "datePublished": "2019-03-14T23:30:00-05:00"}]})
    (article,) = load("a.html", page(f'<script type="application/ld+json">{about}</script>'))
    assert (article.id, article.published, article.genre) == ("https://gull.example/dock", DAY, "satire")
    assert article.body.startswith(TEXT)
    assert "2024" not in article.body
    assert "no publication date" in load("a.html", page())[0].reason


@pytest.mark.parametrize(
    ("name", "front"),
    [
        ("dock.md", "---\ntitle: Dock\ndate: 2019-03-14 23:30:00 -0500\n---"),
        ("dock/index.md", '+++\ntitle = "Dock"\ndate = 2019-03-14T23:30:00-05:00\n+++'),
        ("2019-03-14-dock.md", "\ufeff---\r\ntitle: Dock\r\npublished: true\r\n---"),
    ],
)
def test_markdown(load, name, front):
    text = TEXT.replace("build it", "*build*\n[it](https://gull.example)") + "\n\n![A dock](a.png) {{< promo >}}"
    assert load(name, f"{front}\n{text}") == [Article(id="2019-03-14-dock", body=TEXT, published=DAY, title="Dock")]


@pytest.mark.parametrize(("name", "line"), [("a.md", "draft: true"), ("a.md", "published: no"), ("_drafts/a.md", "")])
def test_markdown_drafts(load, name, line):
    (record,) = load(name, f"---\ndate: 2019-03-14\n{line}\n---\n{TEXT}")
    assert (type(record), record.id) == (Withdrawal, "2019-03-14-a")


_NAMES = (
    "type uri version content_elements content items revision editions publishing bodies value headlines genres body "
    "date date_gmt link id status published embargo credits by data _source _embedded wp:term rendered"
)
_KEYS = st.sampled_from(_NAMES.split())
_LEAVES = st.sampled_from([None, True, 0, 1.5, 10**30, "", "story", "text", "quote", "<p>", "2019-03-14", "9999-12-31"])
_VALUES = st.recursive(_LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_KEYS, inner, max_size=3))
_SOUND = [
    ans(),
    {"uri": "u", "versioncreated": "2019-03-14", "body_text": TEXT},
    {"id": 1, "link": "u", "date": "2019-03-14", "date_gmt": "2019-03-14", "content": {"rendered": HTML}},
    {"date": "2019-03-14", "body": TEXT},
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(_SOUND), st.dictionaries(_KEYS, _VALUES, max_size=3))
def test_values_of_the_wrong_type_never_stop_a_file(document, damage):
    lines = "\n".join(map(json.dumps, [document | damage, {"id": "last", "date": "2019-03-14", "body": TEXT}]))
    assert list(read_bytes("a.jsonl", lines.encode()))[-1].id == "last"
