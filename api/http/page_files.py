"""The files of api/web/, held in memory, and the HTML that starts a page with all that it will need."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path
from string import Template

_WEB = Path(__file__).parent.parent / "web"
_IMPORT = re.compile(r'^import [^;]*? from "(\.[^"]+)";', re.MULTILINE)

MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def files() -> dict[str, bytes]:
    served = sorted(path for path in _WEB.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(_WEB).as_posix(): path.read_bytes() for path in served}


@cache
def edition() -> str:
    """Part of each file's address. It changes with any of them, so browsers may keep them for good."""
    return hashlib.sha256(b"\0".join(files().values())).hexdigest()[:12]


@cache
def shell(module: str, *later: str) -> str:
    """`module` makes the page. `later` are modules that it will import once it runs, ours or by their address.

    A browser would otherwise learn of each level of imports only when the one above has arrived.
    """
    root = f"/_/{edition()}"
    addresses = (posixpath.join(root, name) for name in _with_imports("main.js", module, *later))
    preloads = "\n    ".join(f'<link rel="modulepreload" href="{address}" />' for address in addresses)
    return Template((_WEB / "index.html").read_text("utf-8")).substitute(root=root, module=module, preloads=preloads)


def _with_imports(*modules: str) -> list[str]:
    found = list(modules)
    for module in found:
        for relative in _IMPORT.findall(files().get(module, b"").decode()):
            if (imported := posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))) not in found:
                found.append(imported)
    return found
