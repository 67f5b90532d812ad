"""Rules that hold across the whole project: packaging, layers, queries and docs."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.util import resolve_name
from pathlib import Path

import click
from neo4j.exceptions import Neo4jError

from saidwhen import cypher
from saidwhen.api.cli import cli

ROOT = Path(__file__).parent.parent
LAYERS = ["api", "desk", "narrative", "planner", "ingest", "graph", "cypher", "language", "gate", "core", "data"]
"""A folder imports only from those after it."""


def source_files(root, pattern="*"):
    files = (file for folder in LAYERS for file in (root / folder).rglob(pattern))
    return [file for file in files if file.is_file() and file.suffix != ".pyc" and not file.name.startswith(".")]


def test_every_folder_of_code_is_packaged_and_type_checked():
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]
    folders = {file.parent.name for file in ROOT.glob("*/__init__.py")} - {"tests", "bench"}
    assert (
        folders == set(LAYERS) == set(tools["setuptools"]["package-dir"].values()) == set(tools["pyright"]["include"])
    )


def test_a_wheel_built_from_the_sdist_holds_every_source_file_and_runs(tmp_path):
    copy = tmp_path / "project"
    for folder in LAYERS:
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, copy)
    # With no option, `build` makes the sdist first, and the wheel from that.
    subprocess.run([sys.executable, "-m", "build", "--no-isolation"], cwd=copy, check=True)
    with zipfile.ZipFile(next(copy.glob("dist/*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
        wheel.extractall(tmp_path / "site")
    assert packed == {f"saidwhen/{file.relative_to(copy).as_posix()}" for file in source_files(copy)}

    script = "import saidwhen.api.cli as cli; print(cli.__file__); cli.main()"
    ran = subprocess.run(
        [sys.executable, "-c", script, "--help"], cwd=tmp_path / "site", capture_output=True, text=True
    )
    assert ran.stdout.startswith(str(tmp_path / "site"))
    assert "Commands:" in ran.stdout


def imported_modules(file):
    """Pairs of a module's full name and whether the import is relative."""
    package = ".".join(["saidwhen", *file.relative_to(ROOT).parent.parts])
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, False) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{module}.{alias.name}", node.level > 0) for alias in node.names)


def test_folders_import_only_from_below_and_relatively():
    wrong = []
    for file in source_files(ROOT, "*.py"):
        allowed = LAYERS[LAYERS.index(file.relative_to(ROOT).parts[0]) :]
        for module, relative in imported_modules(file):
            if module.startswith("saidwhen.") and not (relative and module.split(".")[1] in allowed):
                wrong.append(f"{file.relative_to(ROOT)} imports {module}")
    assert wrong == []


def command_names(group, prefix="saidwhen"):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from command_names(command, f"{prefix} {name}")
        elif not command.hidden:
            yield f"{prefix} {name}"


def test_every_command_is_in_the_docs():
    manual = "\n".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    assert [name for name in command_names(cli) if not re.search(rf"{name}(?![\w-])", manual)] == []


def query_name_patterns():
    """Each string in the source that could name a query. In an f-string, a field stands for part of a name."""
    for file in source_files(ROOT, "*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            first = parts[0] if parts else None
            if isinstance(first, ast.Constant) and isinstance(first.value, str) and re.match(r"\w+/", first.value):
                yield "".join(re.escape(part.value) if isinstance(part, ast.Constant) else r"\w+" for part in parts)


def test_every_query_is_used():
    used = re.compile("|".join(set(query_name_patterns())))
    applied_by_folder = set(cypher.names("schema"))
    assert [name for name in cypher.names() if name not in applied_by_folder and not used.fullmatch(name)] == []


def test_every_query_compiles(database):
    faults = {}
    for name in cypher.names():
        try:
            database.plan(name, {}, profile=False)
        except Neo4jError as error:
            faults[name] = error.message
    assert faults == {}
