"""The pages. Their files are the same for every archive and hold nothing of any; the data comes from /v1/."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from ...core.errors import NotFound
from .drawing import drawing_script
from .replies import json_reply
from .service import Service, configured_archives

router = APIRouter(include_in_schema=False)

_WEB = Path(__file__).parent.parent / "web"
_FILES = StaticFiles(directory=_WEB)
_PAGES = ("", "answers/{id}", "positions", "graph", "entity", "article", "check", "checks/{id}", "desk", "desk/{view}")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)

# Windows takes this from its registry, where it is often wrong, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def _shell(framed_by: Sequence[str] = ("'none'",)) -> Response:
    headers = {
        "Content-Security-Policy": f"{_POLICY}; frame-ancestors {' '.join(framed_by)}",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
    }
    return Response((_WEB / "index.html").read_bytes(), headers=headers, media_type="text/html")


def _listed(request: Request) -> list[str]:
    """A local caller may read every archive. Others learn only of those that anyone may question."""
    service: Service = request.scope["saidwhen.service"]
    if request.scope["saidwhen.local"]:
        return [row["archive"] for row in service.database.read("database/archives")]
    configured = configured_archives(service.database.settings)
    return [name for name in configured if {"ask", "*"} & set(service.access(name).open_routes)]


@router.get("/")
def front(request: Request) -> Response:
    listed = _listed(request)
    return RedirectResponse(f"/{listed[0]}/") if len(listed) == 1 else _shell()


# No archive's name can start with an underscore.
@router.get("/_/archives")
def archives(request: Request) -> Response:
    return json_reply(_listed(request), headers={"Cache-Control": "no-store"})


@router.get("/_/cytoscape-{version}.js")
def drawing_library(request: Request, version: str) -> Response:
    script = drawing_script(request.scope["saidwhen.service"].database.settings, version)
    return Response(script, headers={"Cache-Control": "max-age=31536000, immutable"}, media_type="text/javascript")


@router.get("/_/{path:path}")
async def file(request: Request, path: str) -> Response:
    if not path.endswith((".js", ".css", ".svg")):
        raise NotFound("The pages have no such file.")
    reply = await _FILES.get_response(path, request.scope)
    reply.headers["Cache-Control"] = "no-cache"
    return reply


@router.get("/{archive}/embed")
def embedded(request: Request, archive: str) -> Response:
    """The only page that a frame may hold, and it has no sign-in."""
    service: Service = request.scope["saidwhen.service"]
    return _shell(("'self'", *service.access(archive).origins))


@router.get("/{archive}")
def without_slash(request: Request, archive: str) -> Response:
    if archive not in _listed(request):
        raise NotFound("There is nothing at this address. An archive's pages are at /NAME/.")
    return RedirectResponse(f"/{archive}/")


def page() -> Response:
    return _shell()


for _page in _PAGES:
    router.add_api_route(f"/{{archive}}/{_page}", page)
