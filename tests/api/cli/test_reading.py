import json
import stat

BODY = "“We will build it,” Mayor Ines Roca said. They have heard that."


def test_rejects_can_be_mended_and_loaded_again(run_cli, store, tmp_path):
    export, rejects = tmp_path / "export", tmp_path / "rejects.jsonl"
    export.mkdir()
    (export / "a.csv").write_text(f'id,day,body\n1,2019-03-14,"{BODY}"\n2,soon,"{BODY}"\n', "utf-8")
    (export / "b.jsonl").write_text(f'{{"id": 3, "day": "2019-03-16", "body": "{BODY}" oops}}\n', "utf-8")
    options = ("--archive", store.archive, "--map", "published=day", "--json")

    first = run_cli("ingest", export, "--rejects", rejects, *options)
    assert (first.returncode, json.loads(first.stdout)["rejected"]) == (1, 2)
    assert "a.csv, line 3" in first.stderr
    assert stat.S_IMODE(rejects.stat().st_mode) == 0o600
    assert "Name another file" in run_cli("ingest", rejects, "--rejects", rejects, *options).stderr

    rejects.write_text(rejects.read_text("utf-8").replace("soon", "2019-03-15").replace(" oops", ""), "utf-8")
    second = run_cli("ingest", rejects, *options)
    assert (second.returncode, json.loads(second.stdout)["added"]) == (0, 2)


def test_a_dry_run_shows_the_archives_settings_at_work(run_cli, configure, tmp_path):
    configure('[archives.gull.reading]\ntimezone = "America/Chicago"\nsource = "The Gull"')
    file = tmp_path / "a.json"
    file.write_text(json.dumps({"id": 1, "date": "2019-03-15T02:00:00Z", "text": BODY}))
    shown = run_cli("ingest", file, "--archive", "gull", "--dry-run").stdout
    assert all(part in shown for part in ("2019-03-14", "The Gull", BODY))
    assert run_cli("ingest", file, "--dry-run", "--timezone", "Chicago").returncode == 2
    configure('[reading]\ntime_zone = "America/Chicago"')
    assert "time_zone" in run_cli("ingest", file, "--dry-run").stderr
