import json

from click.testing import CliRunner

from saidwhen.api.cli import extract

BODY = (
    "Mayor Ana Okafor opened the pier.\n\nPromo: Rita Vance said it was late.\n\n“The tolls must go,” she said Monday."
)
LINE = json.dumps({"id": "a1", "published": "2017-06-15", "title": "Pier opens", "body": BODY})


def run(folder, text, *options):
    (folder / "saidwhen.toml").write_text("[ingest]\nnoise_patterns = ['^Promo:.*']\n")
    (folder / "in.jsonl").write_text(text)

    environment = {"SAIDWHEN_HOME": str(folder)}
    return CliRunner().invoke(extract.extract, [str(folder / "in.jsonl"), *options], env=environment)


def test_json_is_a_statement_a_line(tmp_path):
    result = run(tmp_path, LINE, "--json")
    [row] = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 0
    assert not (tmp_path / "neo4j").exists()
    assert (row["article_id"], row["kind"], row["speaker"], row["said_on"]) == (
        "a1",
        "direct",
        "Ana Okafor",
        "2017-06-12",
    )
    assert BODY[row["start"] : row["end"]] == row["text"] == "The tolls must go,"
    assert BODY[slice(*row["source_span"])] == "she"


def test_plain_output_is_for_people(tmp_path):
    assert "Ana Okafor, 2017-06-12: “The tolls must go,”" in run(tmp_path, LINE).stdout


def test_a_bad_line_is_reported_and_the_rest_is_read(tmp_path):
    result = run(tmp_path, f"{LINE}\n{{broken\n", "--json", "--rejects", str(tmp_path / "rejects.jsonl"))
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)
    assert "line 2" in result.stderr
