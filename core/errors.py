"""The errors that callers catch. Each message is written for a person and says what to do next."""


class SaidwhenError(Exception):
    """Base of every error that saidwhen raises on purpose. `code` is stable; the message is not."""

    code = "error"

    def __init__(self, message: str, *, code: str | None = None) -> None:
        super().__init__(message)
        if code:
            self.code = code


class InputError(SaidwhenError):
    """A file, setting or request that cannot be used as it is."""

    code = "bad_input"


class NotFound(SaidwhenError):
    code = "not_found"


class Denied(SaidwhenError):
    """The archive's policy or the caller's token forbids the request."""

    code = "denied"


class Unavailable(SaidwhenError):
    """Neo4j, a download or a remote service failed. The same call may work later."""

    code = "unavailable"
