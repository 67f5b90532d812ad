import io

import pytest

from saidwhen.core.answers import Draft
from saidwhen.desk.drafts import read_drafts

LINE = '{"id": 1, "text": "“Café.” [S1]", "sources": {"S1": 12}}'
DRAFT = Draft(id=1, text="“Café.” [S1]", sources={"S1": "12"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    content = f"{LINE}\r\n\r\n{LINE.replace('sources', 'Sources')}".encode(encoding)
    assert list(read_drafts(io.BytesIO(content))) == [(1, DRAFT), (3, DRAFT)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (LINE.encode("cp1252"), "Save the file as UTF-8"),
        (b'{"text": "Cut', "not valid JSON"),
        (b'{"id": 1}', "`text`"),
        (b"[1]", "one line"),
        (b'{"text": "%s"}' % (b"a" * 50_001), "limit is 50,000"),
    ],
    ids=["encoding", "cut", "field", "list", "long"],
)
def test_a_bad_line_names_its_cause_and_the_rest_is_read(line, message):
    (_, error), after = read_drafts(io.BytesIO(line + b"\n" + LINE.encode()))
    assert message in str(error)
    assert after == (2, DRAFT)
