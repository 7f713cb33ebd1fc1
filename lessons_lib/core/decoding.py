"""The one place where the bytes of a user's file become text."""

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

# What Excel and Notepad write where the course is used. A graph may have just three names, and
# every further encoding would make a wrong guess likelier.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("ascii", "cp1252", "cp1251", "gb18030", "big5hkscs", "cp949"),
)
_AS_LIKELY = 0.9  # A letter or two beyond ASCII often suit two encodings equally well.


class OfflineError(InputError):
    """The site could not fetch the detector. There is nothing wrong with the file."""


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
    """The text, and its encoding followed by any that are about as likely.

    Raises InputError if the bytes are not text in that encoding.
    """
    named, rivals = encoding, []
    if not encoding:
        import chardet  # The site fetches it on first use.

        best, *others = chardet.detect_all(
            data,
            ignore_threshold=True,
            include_encodings=_ENCODINGS,
            compat_names=False,
            max_bytes=len(data) + 1,
        )
        encoding, least = best["encoding"] or "utf-8", _AS_LIKELY * best["confidence"]
        rivals = [str(other["encoding"]) for other in others if other["confidence"] >= least]
    try:
        return data.decode(encoding).removeprefix("\ufeff"), [encoding, *rivals]
    except UnicodeDecodeError as error:
        message = _("Line {line} is not {encoding} text. Save the file as UTF-8.")
        if not named:
            message = _("This is not text, or line {line} is damaged. Save the file as UTF-8 text.")
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(message.format(line=line, encoding=encoding)) from None
    except (LookupError, TypeError, ValueError):
        message = _('There is no encoding "{encoding}". Try "utf-8", "gbk" or "big5".')
        raise InputError(message.format(encoding=str(encoding)[:40])) from None
