"""The one way that the package reports bad input."""


class InputError(ValueError):
    """Bad input. As a string it is ``file:line:column: cause``.

    Lines and columns count from 1, as in an editor. For rows or an array, they are those of the
    cell at fault. What is not known is ``None``.
    """

    __module__ = "tilesolve"

    def __init__(
        self,
        message: str,
        cause: str | None = None,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.cause = cause or message
        self.file = file
        self.line = line
        self.column = column
