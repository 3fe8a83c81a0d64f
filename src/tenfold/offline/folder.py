"""Writing a site into a folder that may hold an earlier one, and other people's files.

A manifest in the folder lists each file that Tenfold wrote, with its hash. Only a file that still matches
is ever replaced or deleted.
"""

import hashlib
import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tenfold.core.messages import _

MANIFEST = ".tenfold-site.json"
_FORMAT = 1

#: For each file, the hashes that it may have. There are two while it is being replaced.
Manifest = dict[str, list[str]]


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in their order, then clear away the rest of an earlier site."""
    try:
        _write(folder.resolve(), files)
    except OSError as error:
        where, cause = str(folder), str(error.strerror)
        raise ValueError(
            _("The site cannot be written to {folder}: {cause}.", folder=where, cause=cause)
        ) from None


def write_whole(path: Path, data: bytes) -> None:
    """Nobody who reads the file meanwhile gets a part of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    old = _read_manifest(folder)
    new = {name: [_hash(data)] for name, data in files.items()}
    both = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in {**old, **new}}
    for name in files:
        if obstacle := _obstacle(folder, name, both[name]):
            raise ValueError(
                _(
                    "{path} is in the way, and is not as Tenfold wrote it. Move it, or use another folder.",
                    path=str(obstacle),
                )
            )
    # Written first, so that a run that is cut short leaves no file that the next would take for a stranger's.
    _write_manifest(folder, both)
    for name, data in files.items():
        write_whole(folder / name, data)
    for name in old.keys() - new.keys():
        if not _obstacle(folder, name, old[name]):
            _remove(folder, name)
    _write_manifest(folder, new)


def _obstacle(folder: Path, name: str, hashes: list[str]) -> Path | None:
    """Whatever stands at that name, or on the way to it, and is not ours."""
    path = folder / name
    for parent in Path(name).parents[:-1]:
        step = folder / parent
        if step.is_symlink() or (step.exists() and not step.is_dir()):
            return step
    if path.is_symlink() or (path.exists() and not (path.is_file() and _hash(path.read_bytes()) in hashes)):
        return path
    return None


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    # A folder that still holds something refuses to go.
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.exists():
        return {}
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        stored = json.loads(path.read_bytes())
        manifest = {name: [str(each) for each in hashes] for name, hashes in stored["files"].items()}
        inside = all(not Path(name).anchor and ".." not in Path(name).parts for name in manifest)
        if stored["format"] == _FORMAT and inside:
            return manifest
    raise ValueError(_("{path} is damaged, or from a newer Tenfold. Choose another folder.", path=str(path)))


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    write_whole(folder / MANIFEST, json.dumps({"format": _FORMAT, "files": manifest}, indent=1).encode())


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
