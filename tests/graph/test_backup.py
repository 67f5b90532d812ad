import gzip
import json
import random
import stat
from collections import Counter

import pytest

from saidwhen.core.errors import InputError, NotFound, Unavailable
from saidwhen.graph import backup_format
from saidwhen.graph import restore as restoring
from saidwhen.graph.backup import back_up
from saidwhen.graph.restore import restore

EVERY_TYPE = """
MERGE (root:Archive {archive: $archive}) SET root.epoch = 7, root.motto = 'kept'
CREATE (a:Oddity:`Two Words` {archive: $archive, text: 'naïve “quote” \\u0000 🌊', big: -9007199254740993, half: 0.5,
  yes: true, raw: $raw, none: [], days: [date('1843-02-28'), date('2024-02-29')],
  zoned: datetime('2021-10-31T01:30:00.123456789+00:00[Europe/London]'), offset: datetime('2020-01-01T00:00-03:30'),
  utc: datetime('2020-01-01T00:00:00.5Z'), local: localdatetime('2020-01-01T12:00'), time: time('10:15+02:00'),
  clock: localtime('23:59:59.000000001'), span: duration('P1M2DT3.000000004S'),
  place: point({latitude: 1.5, longitude: 2.5}), spot: point({x: 1, y: 2, z: 3})})
CREATE (root)-[:OWNS]->(a), (a)-[:LOOPS {since: date('2020-05-01')}]->(a), (a)-[:LOOPS]->(a), ({archive: $archive})
WITH a UNWIND range(1, 50) AS number
CREATE (a)<-[:`POINTS AT` {number: number}]-(:Leaf {archive: $archive, number: number})
"""


@pytest.fixture
def filled(store, console):
    console(EVERY_TYPE, archive=store.archive, raw=bytes(range(256)))
    return store


@pytest.fixture
def contents(console):
    """All of an archive but its epoch, in a form that does not depend on ids."""

    def node(found):
        return repr([sorted(found.labels), sorted(item for item in found.items() if item[0] != "epoch")])

    def read(store):
        rows = console("MATCH (n {archive: $a}) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m", a=store.archive)
        return Counter((node(n), *(() if r is None else (r.type, repr(dict(r)), node(m)))) for n, r, m in rows)

    return read


@pytest.fixture
def file(filled, tmp_path):
    back_up(filled, tmp_path / "archive.backup")
    return tmp_path / "archive.backup"


def test_every_label_relationship_and_type_of_value_comes_back(filled, file, contents, monkeypatch):
    monkeypatch.setattr(restoring, "_BATCH_RECORDS", 7)
    before = contents(filled)
    filled.database.remove_archives([filled.archive])
    restored = restore(filled.database, file)
    assert contents(filled) == before
    assert (restored.nodes, restored.relationships) == ({"Archive": 1, "Leaf": 50, "Oddity": 1, "Two Words": 1}, 53)


def test_only_the_owner_can_read_a_backup(file):
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.iterdir()) == [file]


def test_other_archives_are_neither_copied_nor_touched(filled, tmp_path, console, contents, new_archive_name):
    other = filled.database.store(new_archive_name())
    console("CREATE (:Leaf {archive: $a, text: 'a neighbour’s secret'})", a=other.archive)
    before = contents(other)
    back_up(filled, tmp_path / "b")
    restore(filled.database, tmp_path / "b", replace=True)
    assert b"secret" not in gzip.decompress((tmp_path / "b").read_bytes())
    assert contents(other) == before


def test_replacing_must_be_asked_for_and_passes_every_earlier_epoch(filled, file, console, contents):
    backed_up = contents(filled)
    console("MATCH (a:Archive {archive: $a}) SET a.epoch = 90 CREATE (:Leaf {archive: $a})", a=filled.archive)
    later = contents(filled)
    with pytest.raises(InputError, match="--replace"):
        restore(filled.database, file)
    assert contents(filled) == later
    restore(filled.database, file, replace=True)
    assert contents(filled) == backed_up
    assert filled.epoch() > 90


def test_a_cut_or_damaged_file_is_refused_and_nothing_changes(filled, file, contents):
    whole, before, chance = file.read_bytes(), contents(filled), random.Random(3)
    spoiled = [whole[:cut] for cut in (0, 1, len(whole) - 1, len(whole) - 8, *chance.sample(range(len(whole)), 40))]
    for place in chance.sample(range(10, len(whole) - 10), 80):  # gzip's first ten bytes hold nothing of ours
        spoiled.append(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
    plain = gzip.decompress(whole)
    spoiled += [whole + whole, b'{"id": 1}\n', gzip.compress(b"notes"), gzip.compress(plain[: len(plain) // 2])]
    spoiled += [gzip.compress(plain.partition(b"\n")[0] + b"\n\xff\xff\xff\xff")]
    for data in spoiled:
        file.write_bytes(data)
        with pytest.raises(InputError, match=r"archive\.backup is (cut short|damaged|not a saidwhen backup)"):
            restore(filled.database, file, replace=True)
    assert (contents(filled), filled.epoch()) == (before, 7)


def rewrite(file, change):
    with file.open("rb") as old:
        records = [record for record, _ in backup_format.read(old, values=False)]
    change(records)
    with file.open("wb") as new:
        backup_format.write(new, records)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda records: records.pop(5), "damaged"),
        (lambda records: setattr(records[-2], "end", -1), "damaged"),
        (lambda records: setattr(records[0], "schema", 99), "schema version 99"),
    ],
)
def test_a_well_formed_file_that_cannot_be_restored_is_refused(filled, file, change, message):
    rewrite(file, change)
    with pytest.raises(InputError, match=message):
        restore(filled.database, file, replace=True)
    assert filled.epoch() == 7


def test_a_later_format_and_another_name_are_refused(filled, file):
    with pytest.raises(InputError, match="Leave out --archive"):
        restore(filled.database, file, archive="another")
    file.write_bytes(gzip.compress(b"saidwhen backup, format 2\n"))
    with pytest.raises(InputError, match="has format 2"):
        restore(filled.database, file)


def test_an_interrupted_restore_answers_nobody_and_the_same_call_finishes_it(filled, file, contents):
    before = contents(filled)
    filled.database.remove_archives([filled.archive])

    def interrupt(name, _):
        if name == "backup/add_relationships":
            raise KeyboardInterrupt

    with filled.database.tracing(interrupt), pytest.raises(KeyboardInterrupt):
        restore(filled.database, file)
    with pytest.raises(Unavailable, match="being restored"):
        filled.epoch()
    restore(filled.database, file)
    assert contents(filled) == before


def test_of_two_restores_at_once_the_later_wins(filled, file, contents):
    before, rivals = contents(filled), [lambda: restore(filled.database, file)]

    def overtake(name, _):
        if name == "backup/add_nodes" and rivals:
            rivals.pop()()

    with filled.database.tracing(overtake), pytest.raises(Unavailable, match="Something else wrote"):
        restore(filled.database, file, replace=True)
    assert contents(filled) == before


@pytest.mark.parametrize("changes", [1, 4])
def test_a_backup_holds_one_state_of_a_changing_archive_or_is_not_made(filled, tmp_path, console, changes):
    left = list(range(changes))

    def change(name, _):
        if name == "backup/relationships" and left:
            left.pop()
            console(
                "MATCH (a:Archive {archive: $a}) SET a.epoch = a.epoch + 1 CREATE (:Late {archive: $a})",
                a=filled.archive,
            )

    with filled.database.tracing(change):
        if changes == 1:
            assert back_up(filled, tmp_path / "b").nodes["Late"] == 1
        else:
            with pytest.raises(Unavailable, match="changed during"):
                back_up(filled, tmp_path / "b")
            assert list(tmp_path.iterdir()) == []


def test_a_backup_replaces_no_file_and_an_empty_archive_has_none(filled, file, new_archive_name):
    with pytest.raises(InputError, match="exists"):
        back_up(filled, file)
    with pytest.raises(Unavailable, match="No such file or directory"):
        back_up(filled, file.parent / "missing" / "b")
    with pytest.raises(NotFound, match="is empty"):
        back_up(filled.database.store(new_archive_name()), file.with_name("b"))


def test_the_commands(filled, tmp_path, run_cli):
    made = run_cli("backup", tmp_path / "b", "--archive", filled.archive, "--json")
    assert json.loads(made.stdout)["nodes"]["Leaf"] == 50
    assert "Restored the archive" in run_cli("restore", tmp_path / "b", "--replace").stdout
