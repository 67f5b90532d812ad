"""The pages. Their files are the same for every archive and hold nothing of any; the data comes from /v1/."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ...core.errors import NotFound
from .drawing import DRAWING_ADDRESS, drawing_script
from .page_files import MEDIA_TYPES, edition, files, shell
from .replies import json_reply
from .service import Service, configured_archives

router = APIRouter(include_in_schema=False)

_PAGES = {
    "": ("ask/page.js",),
    "answers/{id}": ("ask/page.js",),
    "positions": ("positions/page.js",),
    "graph": ("graph/page.js", DRAWING_ADDRESS),
    "entity": ("graph/entity.js",),
    "article": ("graph/article.js",),
    "check": ("check/page.js",),
    "checks/{id}": ("check/page.js",),
    "desk": ("desk/page.js", "desk/queue.js"),
    "desk/{view}": ("desk/page.js",),
}
_FOR_GOOD = "max-age=31536000, immutable"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)


def _page(modules: Sequence[str], framed_by: Sequence[str] = ("'none'",)) -> Response:
    headers = {
        "Content-Security-Policy": f"{_POLICY}; frame-ancestors {' '.join(framed_by)}",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
    }
    return Response(shell(*modules), headers=headers, media_type="text/html")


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
    return RedirectResponse(f"/{listed[0]}/") if len(listed) == 1 else _page(["front.js"])


# No archive's name can start with an underscore.
@router.get("/_/archives")
def archives(request: Request) -> Response:
    return json_reply(_listed(request), headers={"Cache-Control": "no-store"})


@router.get("/_/cytoscape-{version}.js")
def drawing_library(request: Request, version: str) -> Response:
    script = drawing_script(request.scope["saidwhen.service"].database.settings, version)
    return Response(script, headers={"Cache-Control": _FOR_GOOD}, media_type="text/javascript")


@router.get("/_/{path:path}")
async def file(path: str) -> Response:
    name = path.removeprefix(f"{edition()}/")
    if name not in files():
        raise NotFound("The pages have no such file. Load the page again.")
    headers = {"Cache-Control": "no-cache" if name == path else _FOR_GOOD}
    return Response(files()[name], headers=headers, media_type=MEDIA_TYPES[PurePosixPath(name).suffix])


@router.get("/{archive}/embed")
def embedded(request: Request, archive: str) -> Response:
    """The only page that a frame may hold, and it has no sign-in."""
    service: Service = request.scope["saidwhen.service"]
    return _page(["ask/embedded.js"], ("'self'", *service.access(archive).origins))


@router.get("/{archive}")
def without_slash(request: Request, archive: str) -> Response:
    if archive not in _listed(request):
        raise NotFound("There is nothing at this address. An archive's pages are at /NAME/.")
    return RedirectResponse(f"/{archive}/")


def _add_page(path: str, modules: Sequence[str]) -> None:
    async def page() -> Response:
        return _page(modules)

    router.add_api_route(f"/{{archive}}/{path}", page)


for _path, _modules in _PAGES.items():
    _add_page(_path, _modules)
