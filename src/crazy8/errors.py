"""Errors that carry a code beside their message, so that a page can word them in any language."""

_LONGEST_QUOTE = 40


class CodedError(ValueError):
    """Bad input. `code` names the cause, and `str()` explains it in English."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class IllegalMoveError(CodedError):
    """A move that is malformed, or that the rules do not allow now. Nothing was changed."""


class OptionError(CodedError):
    """An option with a value that it cannot take. `code` is the option's name."""


class ClashError(OptionError):
    """Options that cannot hold together. `clash` names the cause, and `cards` are at fault."""

    def __init__(
        self, clash: str, options: tuple[str, ...], message: str, cards: tuple[str, ...] = ()
    ) -> None:
        super().__init__(options[0], message)
        self.args = (clash, options, message, cards)
        self.clash = clash
        self.options = options
        self.cards = cards


class FormatError(CodedError):
    """A text that cannot be read as what it should be."""


def quote(value: object) -> str:
    """Show a caller's value in a message, cut short if it is long."""
    if isinstance(value, str):
        value = value[: _LONGEST_QUOTE + 1]
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out thousands of digits.
        return "a huge number"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
