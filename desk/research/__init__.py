"""Research under the archive's policy and kill switches. Python, the CLI, HTTP and MCP all come through `Research`."""

from .research import Research

__all__ = ["Research"]
