class ReplyfitError(ValueError):
    """A bad request, setting or pack, a store that failed, or a model that cannot be loaded.

    `message` names the field and the cause.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"
