import json

from click.testing import CliRunner
from newsroom import AGAINST, stock

from saidwhen.api.cli import cli


def test_a_check_and_its_exports_from_the_command_line(store, cli_environment, tmp_path):
    def run(*arguments, status=0):
        given = [*map(str, arguments), "--archive", stock(store).archive]
        done = CliRunner().invoke(cli, given, env=cli_environment, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    check = json.loads(run("check", f"Quill said in 2015 that {AGAINST}", "--json", "--pdf", tmp_path / "check.pdf"))
    assert (check["verdict"], check["sources"][0]["article_id"]) == ("TRUE", "ferry-1")
    assert (tmp_path / "check.pdf").read_bytes().startswith(b"%PDF")
    assert json.loads(run("claimreview", check["receipt_id"]))["reviewRating"]["alternateName"] == "True"
    assert "cannot be written" in run("pdf", check["receipt_id"], tmp_path / "no" / "such.pdf", status=1)
    assert run("certificate").startswith("-----BEGIN CERTIFICATE")

    assert "{+not+}" in run("check", f"Quill said {AGAINST.replace(' not', '')}")
    (item,) = json.loads(run("desk", "queue", "--json"))
    assert "{+not+}" in run("desk", "show", item["id"])
