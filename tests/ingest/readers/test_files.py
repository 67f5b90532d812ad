import gzip
import io
import json
import subprocess
import sys
import tracemalloc
import zipfile
from datetime import date

import pandas as pd
import pytest

from saidwhen.core.articles import Article, Rejection
from saidwhen.core.errors import InputError
from saidwhen.ingest.readers import files, json_files, plain_rows, read, read_frame

ROWS = [
    {
        "id": "1",
        "title": "Dock",
        "published": "2019-03-14",
        "body": '"No," Inés Roca said.\n\n“It is not; that is all.”',
    },
    {"id": "2", "title": "Tax", "published": "2019-04-02", "body": "It costs 1,200 dollars, and they have not paid."},
]
ARTICLES = [Article(**row | {"published": date.fromisoformat(row["published"])}) for row in ROWS]
FRAME = pd.DataFrame(ROWS)
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


def written(write):
    buffer = io.BytesIO()
    write(buffer)
    return buffer.getvalue()


def zipped(members):
    def write(buffer):
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    return written(write)


TYPED = FRAME.assign(id=[1, 2], published=pd.to_datetime(FRAME.published))
SAME = {
    "a.jsonl": LINES,
    "bom.jsonl": "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
    "nan.jsonl": LINES.replace("{", '{"author": NaN, '),
    "lines.json": LINES,
    "array.jsonl": ROWS,
    "wide.json": json.dumps(ROWS).encode("utf-16"),
    "wrapped.json": {"total": 2, "response": {"docs": ROWS}},
    "search.json": {"hits": {"hits": [{"_id": row["id"], "_source": row} for row in ROWS]}},
    "keyed.json": {row["id"]: {name: row[name] for name in ("title", "published", "body")} for row in ROWS},
    "pandas.json": FRAME.to_json(),
    "a.jsonl.gz": gzip.compress(LINES.encode()),
    "a.csv": FRAME.to_csv(),
    "excel.CSV": ("Our archive\n\n" + FRAME.to_csv(sep=";", index=False) + ";;;\n").encode("cp1252"),
    "unicode.txt": FRAME.to_csv(sep="\t", index=False).encode("utf-16"),
    "names.csv": FRAME.to_csv(header=["Story ID", "HEADLINE", "Pub Date ", "full_text"], index=False),
    "a.xlsx": written(lambda buffer: TYPED.to_excel(buffer, startrow=2, index=False)),
    "a.parquet": written(TYPED.to_parquet),
    "a.zip": zipped({"x/a.parquet.gz": gzip.compress(written(TYPED.to_parquet)), "__MACOSX/._a": "x", "a.png": "x"}),
}


@pytest.mark.parametrize("name", SAME)
def test_every_way_of_saving_gives_the_same_articles(load, name):
    assert load(name, SAME[name]) == ARTICLES


def test_a_data_frame():
    assert list(read_frame(TYPED.assign(author=None, updated=pd.NaT).set_index("id"))) == ARTICLES


def test_other_columns_are_mapped(load):
    rows = [
        {"n": row["id"], "title": row["title"], "at": {"day": row["published"]}, "Copy": row["body"]} for row in ROWS
    ]
    assert "Copy" in load("a.json", rows)[0].reason
    assert load("a.json", rows, columns={"id": "n", "published": "at.day", "body": "copy"}) == ARTICLES
    assert "no column 'cpy'" in load("a.json", rows, columns={"body": "cpy"})[0].reason


@pytest.mark.parametrize("bad", [b'{"id": 3, "body"', b"[1]", b'{"body": "\xff"}', b'{"body": "\\ud800"}', b"[" * 9999])
def test_a_bad_line_costs_only_itself(load, bad):
    first, second = LINES.encode().splitlines(keepends=True)
    one, rejection, two = load("a.jsonl", first + bad + b"\n" + second)
    assert [one, two] == ARTICLES
    assert rejection.place.startswith("line 2")


@pytest.mark.parametrize(
    "bad", ['3,2019-01-01,"Never closed', "3,2019-01-01,One, two", '3,2019-01-01,"No," he said', "3"]
)
def test_a_bad_row_costs_only_itself(load, bad):
    rejection, article = load("a.csv", f'id,date,body\n{bad}\n4,2019-01-02,"It is not that, she said."\n')
    assert (rejection.place, article.body) == ("line 2", "It is not that, she said.")
    assert "delete _unsorted" in load("unmended.jsonl", rejection.record)[0].reason


def test_unquoted_tab_separated_text_keeps_its_quotation_marks(load):
    (article,) = load("a.tsv", 'date\tbody\n2019-01-02\t"It is not that," she said.\n')
    assert article.body == '"It is not that," she said.'


def test_a_cell_that_excel_cut_is_reported(load):
    cut = FRAME.assign(body=["It is not that. ".ljust(32_767, "x"), ROWS[1]["body"]])
    rejection, article = load("a.xlsx", written(cut.to_excel))
    assert ("cut a cell" in rejection.reason, article) == (True, ARTICLES[1])


@pytest.mark.parametrize(
    ("name", "content"), [("a.json", json.dumps(ROWS)[:-20]), ("a.jsonl.gz", gzip.compress(LINES.encode(), 0)[:-30])]
)
def test_a_file_that_is_cut_short_says_so(load, name, content):
    assert isinstance(load(name, content)[-1], Rejection)


@pytest.mark.parametrize(
    "name", ["a.xlsx", "a.parquet", "a.zip", "a.json", "a.csv", "a.xml", "a.md", "a.html", "a.pdf"]
)
@pytest.mark.parametrize("content", [b"", b"PK\x03\x04\x00\x81", b"PAR1\x00\x81"])
def test_junk_is_rejected_and_never_raises(load, name, content):
    assert [type(record) for record in load(name, content)] == [Rejection]


def test_a_folder(tmp_path, notes):
    for name, content in {"b/a.jsonl": LINES, "logo.png": "x", "README.md": "# Export", ".git/x.json": "{"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    (tmp_path / "b/loop").symlink_to(tmp_path)
    assert list(read([tmp_path], on_note=notes.append)) == ARTICLES
    assert len(notes) == 2
    with pytest.raises(InputError, match="does not exist"):
        read([tmp_path, tmp_path / "gone"])


@pytest.mark.parametrize(
    ("name", "pack"), [("a.jsonl.gz", gzip.compress), ("a.zip", lambda it: zipped({"a.jsonl": it}))]
)
def test_unpacking_has_a_limit(load, monkeypatch, name, pack):
    monkeypatch.setattr(files, "FREE_UNPACKED_BYTES", 1000)
    assert "unpacks to more" in load(name, pack(LINES.encode() + b" " * 5_000_000))[-1].reason


@pytest.mark.parametrize("shape", ["{}\n{}\n{}", '{{"articles": [{}, {}, {}]}}'])
def test_a_record_has_a_limit(load, monkeypatch, shape):
    monkeypatch.setattr(json_files, "MOST_RECORD_BYTES", 1000)
    records = load("a.json", shape.format(*map(json.dumps, [ROWS[0], {"body": "x" * 300_000}, ROWS[1]])))
    assert records[0] == ARTICLES[0]
    assert "over the limit" in records[1].reason


def test_a_large_array_is_streamed(tmp_path, monkeypatch):
    monkeypatch.setattr(json_files, "MOST_RECORD_BYTES", 100_000)
    file = tmp_path / "a.json"
    file.write_text(json.dumps({"meta": {"tags": [{}]}, "data": [ROWS[1] | {"body": ROWS[1]["body"] * 400}] * 500}))
    next(read([file]))
    tracemalloc.start()
    try:
        assert sum(isinstance(record, Article) for record in read([file])) == 500
        assert tracemalloc.get_traced_memory()[1] < file.stat().st_size / 4
    finally:
        tracemalloc.stop()


def test_json_lines_need_no_heavy_library(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps(ROWS[1]))
    code = "import sys; from saidwhen.ingest.readers import read; list(read(sys.argv[1:])); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True, text=True, check=True).stdout
    assert not {"lxml", "numpy", "pandas", "pyarrow", "trafilatura", "feedparser", "chardet"} & set(loaded.split())


def test_rows_of_a_table_that_holds_no_articles(tmp_path):
    file = tmp_path / "people.csv"
    file.write_text("Council\nname;party\nInes Roca;Green\n")
    assert list(plain_rows(file, lambda cells: "name" in cells)) == [
        ("line 3", {"name": "Ines Roca", "party": "Green"})
    ]
    assert list(plain_rows(file, lambda cells: 0)) == []
