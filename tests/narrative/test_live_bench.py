"""The command that a key holder runs cannot be tried live here, so it is run against the loopback server."""

import json
import subprocess
import sys
from datetime import date
from pathlib import Path

from saidwhen.core.articles import Article, Extraction, Mention, Statement
from saidwhen.ingest.pipeline import write_extracted

SCRIPT = Path(__file__).parents[2] / "bench" / "claude_live.py"
QUOTE = "The ferry must stay in service."


def test_it_reports_drafts_mends_and_tokens(store, configure, cli_environment, claude_server, tmp_path):
    article = Article(id="ferry", body=f"Ines Okoro said: “{QUOTE}”", published=date(2019, 4, 3))
    start = article.body.index(QUOTE)
    said = Statement(
        kind="direct",
        start=start,
        end=start + len(QUOTE),
        remark=0,
        sentence=(0, len(article.body)),
        speaker="Ines Okoro",
        confidence=1,
        said_on="2019-04-03",
        date_basis="stated",
    )
    write_extracted(
        store, [(article, Extraction(mentions=(Mention(name="Ines Okoro", kind="person"),), statements=(said,)))]
    )
    configure(claude_server.toml("writer"))
    claude_server.reply("write", {"text": "Ines Okoro said: “The ferry must go.” [S1]"})
    claude_server.reply("mend", {"text": f"Ines Okoro said: “{QUOTE}” [S1]"})
    questions = tmp_path / "questions.jsonl"
    questions.write_text('{"question": "What did Ines Okoro say about the ferry?"}\n')

    command = [sys.executable, SCRIPT, questions, "--archive", store.archive]
    report = json.loads(subprocess.check_output(command, env=cli_environment))

    assert (report["first_draft"], report["after_mending"]) == ({"held": 1}, {"published": 1})
    tokens = {task: cost["input_tokens"] for task, cost in report["calls"].items()}
    assert tokens == {"advise": 100, "write": 100, "mend": 100}
