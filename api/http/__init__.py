"""The HTTP service. Each module here that has a `router` is included by itself."""

from .app import create_app
from .serving import serve

__all__ = ["create_app", "serve"]
