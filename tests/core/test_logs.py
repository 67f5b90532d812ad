import json
import subprocess
import sys

SCRIPT = """
import logging, sys
from saidwhen.core import logs
from saidwhen.core.settings import Settings
logs.configure(Settings.load(sys.argv[1]))
question = sys.argv[2]
logging.getLogger("neo4j").info("RUN %s", question)
logging.getLogger("saidwhen.http").debug("two\\nlines", extra={"status": 200})
try:
    try:
        raise KeyError(question)
    except KeyError as error:
        raise ValueError(question) from error
except ValueError:
    logging.getLogger("uvicorn.error").exception("failed")
"""


def test_each_line_is_json_and_none_holds_a_question_even_at_the_lowest_level(tmp_path):
    (tmp_path / "saidwhen.toml").write_text("[log]\nlevel = 'debug'")
    ran = subprocess.run([sys.executable, "-c", SCRIPT, tmp_path, "Is Ida Voss ill?"], capture_output=True, text=True)
    own, failure = map(json.loads, ran.stderr.splitlines())
    assert {"time", "process"} < own.keys()
    assert own | {"level": "DEBUG", "logger": "saidwhen.http", "message": "two\nlines", "status": 200} == own
    assert failure["exception"].endswith("ValueError")
    assert "Voss" not in ran.stderr
