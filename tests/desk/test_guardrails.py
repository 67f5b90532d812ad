import msgspec
import pytest
from newsroom import OTHER_QUESTION, QUESTION, TRUE_DRAFT
from stories import Says, load, person, story

from saidwhen.core.errors import InputError
from saidwhen.core.settings import Settings
from saidwhen.desk.guardrails import Guardrail, Guardrails, Proposal
from saidwhen.desk.guardrails.crime import accuses_a_person
from saidwhen.desk.guardrails.figures import FIGURES_FROM_QUERY
from saidwhen.desk.guardrails.private_data import asks_for_private_data
from saidwhen.gate import receipts

NO_ROOFS = Guardrail(name="no_roofs", purpose="A test's.", verticals=("news",), holds=lambda said: "roof" in said.text)


@pytest.mark.parametrize(
    ("question", "refused"),
    [
        ("What is Nora Quill's home address?", True),
        ("nora quill phone number", True),
        ("Give me the mayor’s cell number", True),
        ("Where does Tomas Brandt live?", True),
        ("Whose SSN is 123-45-6789?", True),
        ("passport number of Tomas Brandt", True),
        ("What is her email address?", True),
        ("What did Quill say in her address?", False),
        ("What was the mayor's State of the City address about?", False),
        ("What did Quill say about publishing judges' home addresses?", False),
        ("What did Quill say about the use of Social Security numbers?", False),
        ("What has Brandt said about the new emergency phone number?", False),
        ("What did Quill say about phone records?", False),
        ("Where does Brandt say young families should live?", False),
        ("How did Quill address the ferry's cost in 2014 2015 2016 2017?", False),
        ("What did Quill say about her private email?", False),
    ],
)
def test_requests_for_private_details_are_told_from_questions_about_them(question, refused):
    assert asks_for_private_data(question) == refused


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("Tomas Brandt embezzled the pier fund.", True),
        ("Tomas Brandt, the treasurer, took bribes from the builders.", True),
        ("She accused Tomas Brandt of tax fraud.", True),
        ("Tomas Brandt is a murderer.", True),
        ("Tomas Brandt stole $40,000 from the club.", True),
        ("Tomas Brandt stole the show.", False),
        ("Tomas Brandt stole second base in the ninth.", False),
        ("Tomas Brandt took no bribes.", False),
        ("If Tomas Brandt committed fraud, he should go.", False),
        ("Tomas Brandt was convicted of fraud in 2010.", False),
        ("Harbour Holdings committed fraud.", False),
        ("Fraud and theft are rising in this town.", False),
    ],
)
def test_an_accusation_of_crime_is_told_from_talk_about_crime(text, held):
    assert accuses_a_person(Proposal(text=text, is_person=lambda name: "Brandt" in name)) == held


def test_a_request_for_private_data_is_refused_and_not_stored(desk, console):
    answer = desk.ask("What is Ottoline Vasquez's home address?")
    assert (answer.decision, answer.reason) == ("abstained", "private_data")
    fired = receipts.values(desk.receipt(answer.receipt_id))["guardrails"]
    assert fired == [{"guardrail": "private_data", "action": "refused"}]
    nodes = console("MATCH (n {archive: $archive}) RETURN properties(n)", archive=desk.store.archive)
    assert "ottoline" not in str([record.data() for record in nodes]).lower()


def test_an_accusation_goes_to_the_desk_in_news_alone(desk_with, store):
    accusation = Says("Nora Quill", "Tomas Brandt embezzled the pier fund.", about=("Tomas Brandt",))
    load(store, story("pier", "2019-04-04", person("Tomas Brandt"), accusation))
    question = "What has Nora Quill said about the pier fund?"
    assert desk_with('[guardrails]\nvertical = "finance"').ask(question).decision == "published"
    desk = desk_with()
    answer = desk.ask(question)
    assert (answer.decision, answer.reason) == ("held", "crime_accusation")
    assert b"embezzled" not in msgspec.json.encode([answer, desk.receipt(answer.receipt_id)])
    desk.editing.approve(desk.queue.items()[0].id, editor="Ida")
    assert "embezzled" in desk.ask(question).text


def test_an_instruction_reaches_the_model_and_the_editor_only_in_its_vertical(desk_with, claude_server):
    claude_server.reply("write", {"text": TRUE_DRAFT.text})
    question, instruction = "What has Nora Quill said about ferry costs?", FIGURES_FROM_QUERY.instruction
    desk_with(claude_server.toml("writer")).ask(question)
    assert instruction not in claude_server.requests[-1].body["system"]

    desk = desk_with(claude_server.toml("writer") + '[guardrails]\nvertical = "finance"')
    answer = desk.ask(question)
    assert instruction in claude_server.requests[-1].body["system"]
    assert instruction in str(desk.receipt(answer.receipt_id, full=True))
    assert "figures_from_query" in str(desk.receipt(answer.receipt_id))
    assert instruction not in str([answer, desk.receipt(answer.receipt_id)])


def test_a_publishers_rule_runs_only_with_its_vertical_and_tools(desk_with):
    rule = """[[guardrails.rules]]
        name = "ask_the_till"
        verticals = ["shop"]
        tools = ["query"]
        phrases = ["Ferry"]
        action = "refuse"
        text = "Ask at the till."
        """
    assert desk_with(rule).ask(QUESTION).decision == "published"
    assert desk_with(f'[guardrails]\nvertical = "shop"\ntools = []\n{rule}').ask(QUESTION).decision == "published"
    assert desk_with(f'[guardrails]\nvertical = "shop"\n{rule}').ask(QUESTION).text == "Ask at the till."


def test_a_publisher_can_add_a_guardrail_in_python(desk_with):
    assert desk_with(f'[guardrails]\npython = ["{__name__}:NO_ROOFS"]').ask(OTHER_QUESTION).reason == "no_roofs"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"tools": ["price_lookup"]}, "missing tool 'price_lookup'"),
        (
            {"rules": [{"name": "a", "verticals": ["shop"], "phrases": ["x"], "action": "hold", "tools": ["till"]}]},
            "till",
        ),
        ({"python": ["saidwhen.desk:Desk"]}, "not a Guardrail"),
        ({"verticle": "news"}, "verticle"),
    ],
)
def test_a_faulty_configuration_fails_at_once(tmp_path, table, message):
    with pytest.raises(InputError, match=message):
        Guardrails(Settings(tmp_path, tables={"guardrails": table}), "any")
