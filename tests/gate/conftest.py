"""Sources made by hand, so that the gate is tested apart from extraction. All people and events are invented."""

import re
from datetime import date

import pytest

from saidwhen.core.articles import Statement
from saidwhen.core.evidence import Fact, Source, Speaker
from saidwhen.core.sentences import sentences

PEOPLE = {
    "Elena Reyes": Speaker(id="elena", name="Elena Reyes", gender="female"),
    "Marco Reyes": Speaker(id="marco", name="Marco Reyes", gender="male"),
    "Tom Bell": Speaker(id="bell", name="Tom Bell", gender="male"),
    "Ana Okafor": Speaker(id="okafor", name="Ana Okafor", gender="female"),
}
MAYOR = {"speaker": "Elena Reyes", "role": "Mayor"}
_TAG = re.compile(r"\{([dfiwn])(\d*) ([^{}]*)\}")


def _story(marked, remarks=None, *, marker="S1", published="2014-03-12", offset=0, **fields):
    """Tags: {d1 direct}, {f1 fragment}, {i1 indirect}, {w1 who} of remark 1 (by default the mayor's), and {n noise}."""
    text, at, tags = "", 0, []
    for tag in _TAG.finditer(marked):
        text += marked[at : tag.start()]
        tags.append((tag[1], int(tag[2] or 1), (offset + len(text), offset + len(text) + len(tag[3]))))
        text, at = text + tag[3], tag.end()
    text += marked[at:]
    spans = [(offset + start, offset + end) for start, end in sentences(text)]
    statements = []
    for kind, remark, (start, end) in tags:
        if kind in "dfi":
            around = [span for span in spans if span[0] < end and start < span[1]]
            statements.append(
                Statement(
                    kind="indirect" if kind == "i" else "direct",
                    fragment=kind == "f",
                    start=start,
                    end=end,
                    remark=remark,
                    sentence=(around[0][0], around[-1][1]),
                    source_span=next((span for tag, of, span in tags if (tag, of) == ("w", remark)), None),
                    **{"said_on": published, "date_basis": "assumed"} | (remarks or {}).get(remark, MAYOR),
                )
            )
    return Source(
        marker=marker,
        article_id=f"article-{marker}",
        version="v1",
        published=date.fromisoformat(published),
        text=text,
        offset=offset,
        statements=tuple(statements),
        speakers=tuple(person for name, person in PEOPLE.items() if any(each.speaker == name for each in statements)),
        noise=tuple(span for kind, _, span in tags if kind == "n"),
        **{"outlet": "Riverbend Ledger"} | fields,
    )


@pytest.fixture(scope="session")
def story():
    return _story


@pytest.fixture(scope="session")
def sources():
    council = _story(
        "The council delayed the density ordinance by a vote of 5 to 4. It meets again next month.\n"
        "“{d1 I will not sign this ordinance. It puts 600 homes on two streets. Our pipes can't take it,}” "
        "Mayor {w1 Elena Reyes} told reporters at a news conference. “{d1 We need a better plan.}”\n"
        "“{d2 The mayor told me, ‘I will sign anything. Just ask.’ I believed her,}” said {w2 Tom Bell}, a builder.\n"
        "{w3 Reyes} said {i3 she would not support towers unless the sewer is rebuilt}.\n"
        "{w4 Reyes} called the plan “{f4 a mistake}” but did not rule out a smaller one.\n"
        "“{d5 Nobody asked us,}” a neighbor said.\n"
        "“{d6 If the state pays,}” {w6 Reyes} said, “{d6 we will build the bridge.}”\n"
        "The waterfront lot was not on the agenda.\n"
        "“{d7 The library stays open,}” {w7 Reyes}{n  READ MORE: Five parks to visit} said of the budget.",
        {2: {"speaker": "Tom Bell", "role": "builder"}, 5: {}},
    )
    reversal = _story(
        '"{d1 I was wrong about density. The ordinance works,}" {w1 Reyes} said Tuesday.\n'
        'In 2016 {w2 she} said: "{d2 Towers are a fad.}"\n'
        '"{d3 The mayor has no comment,}" said {w3 Ana Okafor}, her spokeswoman.\n'
        '{w4 Reyes} once said: "{d4 Rivers outlast councils.}"',
        {
            1: MAYOR | {"said_on": "2021-06-08", "date_basis": "stated"},
            2: MAYOR | {"said_on": "2016", "date_basis": "stated"},
            3: {"speaker": "Ana Okafor", "role": "spokeswoman", "on_behalf_of": "Elena Reyes"},
            4: MAYOR | {"said_on": None, "date_basis": "unknown"},
        },
        marker="S2",
        published="2021-06-09",
        offset=500,
    )
    column = _story("The ordinance failed.", marker="S3", published="2022-01-05", genre="opinion")
    return council, reversal, column


@pytest.fixture(scope="session")
def facts():
    return (Fact(marker="F1", kind="gap", sentence="Nothing was found for 2018. That may be a gap in coverage."),)
