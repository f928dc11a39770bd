"""Reads users' files, within a size limit."""

from pathlib import Path

from isobench.errors import InputError

SIZE_LIMIT = 256 * 2**20
_HEAD = 10_000  # characters


def read_text(path: Path, *, errors: str = "strict") -> str:
    try:
        if (size := path.stat().st_size) > SIZE_LIMIT:
            raise _too_large(path)
        with path.open(encoding="utf-8-sig", errors=errors, newline="") as stream:
            text = stream.read(-1 if size else SIZE_LIMIT + 1)  # a pipe has no size to check beforehand
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: byte {error.start + 1}: this is not UTF-8 text; save the file as UTF-8") from error
    if len(text) > SIZE_LIMIT:
        raise _too_large(path)
    return text


def read_head(path: Path) -> str:
    """Enough of a file to tell what kind it is."""
    with path.open(encoding="utf-8", errors="replace", newline="") as stream:
        return stream.read(_HEAD)


def _too_large(path: Path) -> InputError:
    return InputError(f"{path}: larger than the limit of {SIZE_LIMIT // 2**20} MiB; split it into several files")
