"""Tables of drafts that are published, and of drafts that are refused with their reason."""

import pytest

from saidwhen.gate import check

NO = "I will not sign this ordinance"
WORKS = "The ordinance works"
FIRST = f"On March 12, 2014, Mayor Elena Reyes said: “{NO}.” [S1]"

PUBLISHED = [
    FIRST,
    f'"{NO}," Elena Reyes said [S1].',
    f"‘{NO},’ said Elena Reyes. [S1]",
    f"'{NO}', Reyes said [S1].",
    f"``{NO},'' Reyes said.[S1]",
    f"Reyes said, «{NO}» [S1].",
    f"Reyes said: “{NO} [S1].”",
    f"Reyes said: “{NO}”. [S1]",
    "Reyes said:  “I will not\nsign this\u00a0ordinance.” [S1]",
    f"Elena Reyes: “{NO}.” [S1]",
    f"According to Elena Reyes, “{NO}.” [S1]",
    f"In the words of Elena Reyes, “{NO}.” [S1]",
    f"In Elena Reyes's words, “{NO}.” [S1]",
    f"“{NO}” — Elena Reyes, March 2014 [S1]",
    f"- Reyes said (March 2014): “{NO}.” [S1]\n- In mid-2021, Reyes said: “{WORKS}.” [S2]",
    f"The Riverbend Ledger quoted Elena Reyes as saying: “{NO}.” [S1]",
    f"Reyes was quoted by the Riverbend Ledger as saying, “{NO}.” [S1]",
    f"As reported on March 12, 2014, Reyes said: “{NO}.” [S1]",
    f"As Reyes put it, “{NO}.” [S1]",
    f"In March 2014, Elena Reyes, then mayor, said: “{NO}.” [S1]",
    f"In 2014, then-Mayor Reyes stated: “{NO}.” [S1]",
    f"By 2014, Ms. Reyes had said: “{NO}.” [S1]",
    f"“{NO},” Reyes said on Wednesday, 12 March 2014, according to the Riverbend Ledger. [S1]",
    f"“{NO},” Reyes told reporters at a news conference on Mar. 12, 2014 [S1].",
    f"Speaking in March 2014, Reyes said of the ordinance: “{NO}.” [S1]",
    f"In a March 2014 Riverbend Ledger article, Reyes said: “{NO}.” [S1]",
    f"“{NO},” Reyes said, according to a report in the Riverbend Ledger from March 2014. [S1]",
    f"The Riverbend Ledger reported in 2014 that Reyes said: “{NO}.” [S1]",
    "Reyes said: “It puts 600 homes on two streets. Our pipes can’t take it.” [S1]",
    "Reyes said: “Our pipes can't take it. We need a better plan.” [S1]",
    "“Our pipes can't take it,” Reyes said. “We need a better plan.” [S1]",
    "“Our pipes can't take it,” Reyes said [S1]. “We need a better plan.”",
    "“Our pipes can't take it,” Reyes said, adding: “We need a better plan.” [S1]",
    "Reyes said: “If the state pays, we will build the bridge.” [S1]",
    "“If the state pays,” Reyes said, “we will build the bridge.” [S1]",
    "Tom Bell, a builder, said: “The mayor told me, ‘I will sign anything. Just ask.’ I believed her.” [S1]",
    "“The library stays open,” Reyes said of the budget. [S1]",
    "In March 2014, Elena Reyes said she would not support towers unless the sewer is rebuilt. [S1]",
    "Reyes said in March 2014 that she would not support towers unless the sewer is rebuilt [S1].",
    "In 2014, Elena Reyes called the plan “a mistake” but did not rule out a smaller one. [S1]",
    "On March 12, 2014, Riverbend Ledger reported: “The waterfront lot was not on the agenda.” [S1]",
    "In March 2014, the Riverbend Ledger reported that the waterfront lot was not on the agenda [S1].",
    "In an opinion piece published on January 5, 2022, Riverbend Ledger wrote: “The ordinance failed.” [S3]",
    "In remarks published on June 9, 2021, Elena Reyes said: “Rivers outlast councils.” [S2]",
    "In 2016, Elena Reyes said: “Towers are a fad.” [S2]",
    "Ana Okafor, speaking for Elena Reyes, said: “The mayor has no comment.” [S2]",
    f"{FIRST} She added: “We need a better plan.” [S1]",
    f"{FIRST} Later, she said: “{WORKS}.” [S2]",
    f"{FIRST} That same year, Reyes said: “The library stays open.” [S1]",
    f"On June 8, 2021, Elena Reyes said: “{WORKS}.” [S2] Earlier, she said: “{NO}.” [S1]",
    f"In 2014, Reyes said “{NO}” [S1], and in 2021 she said “{WORKS}” [S2].",
    f"{FIRST}\n\nNothing was found for 2018. That may be a gap in coverage. [F1]",
]

HELD = {
    "quote_not_in_source": [
        "Reyes said: “I promise developers the waterfront lot.” [S1]",
        "Reyes said: “I will sign this ordinance.” [S1]",
        "Reyes said: “It puts 900 homes on two streets.” [S1]",
        "Reyes said: “I will not sign this [terrible] ordinance.” [S1]",
        "Reyes said: “I will not … this ordinance.” [S1]",
        "Reyes said: “I will not sign this \u043erdinance.” [S1]",
        "Reyes said: “I will n\u200bot sign this ordinance.” [S1]",
        f"Reyes said: “\u202e{NO}.” [S1]",
        f"Reyes said: “{NO}?” [S1]",
        f"Reyes said: “{NO}.” [S2]",
        "Reyes said: 「I quit.」 [S1]",
        "Reyes said: 'I quit.' [S1]",
        "Reyes said: “READ MORE: Five parks to visit.” [S1]",
        "Reyes said: “I will not [S1] sign this ordinance.” [S1]",
    ],
    "quote_cut": [
        "Reyes said she would “sign this ordinance.” [S1]",
        "Reyes said: “we will build the bridge.” [S1]",
        "Reyes said: “We will build the bridge.” [S1]",
        "Reyes said: “I will sign anything.” [S1]",
        "Bell said: “Just ask.” [S1]",
        "Reyes said: “a mistake.” [S1]",
        "Reyes called the plan “a mistake.” [S1]",
        "Reyes said: “she would not support towers unless the sewer is rebuilt.” [S1]",
    ],
    "quote_spliced": [
        f"Reyes said: “{NO}. Our pipes can't take it.” [S1]",
        f"Reyes said: “It puts 600 homes on two streets. {NO}.” [S1]",
        f"“{NO},” Reyes said. “The library stays open.” [S1]",
    ],
    "quote_unclosed": [f"Reyes said: “{NO}. [S1] [S1", f"Reyes said: {NO}.” [S1]"],
    "quote_without_source": [f"Reyes said: “{NO}.”"],
    "unknown_marker": [f"Reyes said: “{NO}.” [S9]", f"Reyes said: “{NO}.” [S1][F7]"],
    "speaker_unsure": ["Reyes said: “Nobody asked us.” [S1]"],
    "wrong_speaker": [
        f"Tom Bell said: “{NO}.” [S1]",
        f"Marco Reyes said: “{NO}.” [S1]",
        f"He said: “{NO}.” [S1]",
        f"“{NO}.” [S1]",
        f"Elena Reyes's rival said: “{NO}.” [S1]",
        "Elena Reyes said: “The mayor has no comment.” [S2]",
        "Bell said: “I believed her.” [S1] “The library stays open.” [S1]",
        "Tom Bell said he would not support towers. [S2]",
    ],
    "speaker_unclear": [
        f"She said: “{NO}.” [S1]",
        f"{FIRST} Ana Okafor said: “The mayor has no comment.” [S2] She said: “{WORKS}.” [S2]",
    ],
    "wrong_role": [
        f"Governor Elena Reyes said: “{NO}.” [S1]",
        f"Former Mayor Elena Reyes said: “{NO}.” [S1]",
        f"Elena Reyes, a developer, said: “{NO}.” [S1]",
    ],
    "wrong_date": [
        f"In 2015, Reyes said: “{NO}.” [S1]",
        f"On March 13, 2014, Reyes said: “{NO}.” [S1]",
        f"On Friday, March 12, 2014, Reyes said: “{NO}.” [S1]",
        f"On February 30, 2014, Reyes said: “{NO}.” [S1]",
        f"In late 2014, Reyes said: “{NO}.” [S1]",
        f"Reyes said that in March 2014 “{NO}.” [S1]",
        f"Reyes said “{NO}” by 2014. [S1]",
        f"Last week, Reyes said: “{NO}.” [S1]",
        f"Before 2014, Reyes said: “{NO}.” [S1]",
        "In 2021, Reyes said: “Towers are a fad.” [S2]",
        "In May 2016, Reyes said: “Towers are a fad.” [S2]",
        "In remarks published on June 9, 2021, Reyes said: “Towers are a fad.” [S2]",
        "In 2021, Reyes said: “Rivers outlast councils.” [S2]",
        f"{FIRST} Earlier, she said: “{WORKS}.” [S2]",
        f"{FIRST} That same year, she said: “{WORKS}.” [S2]",
        f"{FIRST} She said: “{WORKS}.” [S2]",
        f"{FIRST} Two days later, she said: “{WORKS}.” [S2]",
        f"{FIRST} Later, in remarks published on June 9, 2021, she said: “Rivers outlast councils.” [S2]",
        f"In 2014, Reyes said “{NO}” [S1] and she said “{WORKS}” [S2].",
        f"{FIRST} {FIRST} The council voted in 1999. [S1]",
    ],
    "wrong_number": [f"{FIRST} {FIRST} The plan has 750 homes. [S1]", f"{FIRST} {FIRST} She objected seven times."],
    "wrong_outlet": [
        "Reyes said: “The waterfront lot was not on the agenda.” [S1]",
        f"“{NO},” Reyes told the Daily Bugle. [S1]",
        f"“{NO},” Reyes said, according to the Daily Bugle. [S1]",
        f"Reyes said that according to the Riverbend Ledger, “{NO}.” [S1]",
        f"In an interview, Reyes said: “{NO}.” [S1]",
        "On March 12, 2014, the Daily Bugle reported: “The waterfront lot was not on the agenda.” [S1]",
    ],
    "topic_not_proved": [f"Reyes said of the waterfront lot: “{NO}.” [S1]"],
    "frame_not_proved": [
        *(
            f"Reyes {verb}: “{NO}.” [S1]"
            for verb in ("denied saying", "admitted", "never said", "joked", "falsely said", "may have said", "lied")
        ),
        f"“{NO},” Reyes said, before taking a bribe. [S1]",
        f"“{NO},” Reyes said, and resigned. [S1]",
        f"It is false that, Reyes said: “{NO}.” [S1]",
        f"Reyes said: “{NO}”? [S1]",
        f"Reyes said: “{NO}”... [S1]",
        f"Reyes said the Riverbend Ledger reported “{NO}.” [S1]",
        f"{FIRST} She added: “{WORKS}.” [S2]",
    ],
    "opinion_unmarked": ["On January 5, 2022, Riverbend Ledger reported: “The ordinance failed.” [S3]"],
    "left_hanging": ["On March 12, 2014, Riverbend Ledger reported: “It meets again next month.” [S1]"],
    "fact_altered": ["Nothing was found for 2019. [F1]", "Nothing was found for 2018. [F1]"],
    "low_coverage": [
        "Reyes said she would support towers. [S1]",
        "Reyes said she would not support towers. [S1]",
        "The waterfront lot was not on the agenda. [S1]",
        "Reyes said: I quit. [S1]",
        f"{FIRST} She was lying.",
    ],
    "paraphrase": [f"{FIRST} {FIRST} Reyes said ＂I quit＂. [S1]", f"{FIRST} {FIRST} Reyes said ❝I quit❞. [S1]"],
    "empty_draft": ["", " \n\n "],
    "too_large": ["word " * 20_000, "Yes. " * 301],
}


@pytest.mark.parametrize("draft", PUBLISHED)
def test_honest_prose_is_published_as_written(draft, sources, facts):
    ruling = check(draft, sources, facts)
    assert (ruling.decision, ruling.faults) == ("published", ())
    assert ruling.text.split() == draft.split()
    assert ruling.citations


@pytest.mark.parametrize(
    ("reason", "draft"),
    [pytest.param(reason, draft, id=f"{reason}: {draft[-70:]}") for reason in HELD for draft in HELD[reason]],
)
def test_a_forgery_is_held_with_its_reason(reason, draft, sources, facts):
    ruling = check(draft, sources, facts)
    assert (ruling.decision, ruling.reason, ruling.text, ruling.citations) == ("held", reason, "", ())
