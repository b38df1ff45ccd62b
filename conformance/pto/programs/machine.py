"""What differs between the machines that run programs. The defaults are those of LinxISA's QEMU."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Struct

from ...errors import InputError
from ...userfile.reading import read_yaml
from ...userfile.schema import Between, convert

ADDRESS_LIMIT = 2**31
SEGMENT_ALIGNMENT = 128
Address = Annotated[int, Between(0, ADDRESS_LIMIT - 1)]
RELEASES = {
    "0.58.3": ("0.58.4", "8a48b80e04484c70870f155bf9efc79d2a805cf99e809f4e4e8a7e6a7eb34172"),
    "0.58.4": ("0.58.4", "6555adeeed2adb75327c53f5280560ec9505d334b46d1626b847440265e79e7d"),
    "0.58.7": ("0.59", "a5f78ecd707bde4a014542158ea257c783796b95fa4fbcce37742e41fee6a881"),
    "0.59.0": ("0.59", "4effea27acd51de4f637bddbee7d80e135c2d53775fa90e7d47c49041da8f693"),
    "0.59.1": ("0.59", "d90c881754d66f2cd26f6014d0b582cba88307e70123583d87fc59a918229c28"),
}
"""For each release, the revision nearest to it, and the digest of its encodings that loaders insist on."""
_NEWEST = {revision: release for release, (revision, _) in RELEASES.items()}


class TargetMachine(Struct, frozen=True):
    code: Address = 0x10000
    data: Address | None = None
    results: Address | None = None
    """Left out, the data follows the code and the results follow the data."""
    finisher: Address | Literal["none"] = 0x10009000
    """With none, the word goes to the start of the results, and the runner stops at `cross_model_stop`."""
    pass_word: Address = 0x5555
    fail_word: Address = 0x3333
    pe_number: Annotated[int, Between(0, 0xFFF)] | Literal["a0", "none"] = "a0"
    """Where a PE finds it: in a system register, in a0 at the entry, or nowhere, if there is only one PE."""
    release: str | None = None
    """Left out, the newest of the vectors' revision."""
    encoding_sha256: str | None = None
    """For a release that is not in `RELEASES`."""

    def __post_init__(self) -> None:
        for name in ("code", "data", "results"):
            if (getattr(self, name) or 0) % SEGMENT_ALIGNMENT:
                raise InputError(f"{name} must be a multiple of {SEGMENT_ALIGNMENT}")
        if (self.finisher_address or 0) % 4:
            raise InputError("finisher must be a multiple of 4")
        if self.pass_word == self.fail_word:
            raise InputError("pass_word and fail_word must differ")
        if self.release not in (None, *RELEASES) and not self.encoding_sha256:
            known = ", ".join(RELEASES)
            raise InputError(f"the release {self.release} needs its encoding_sha256; only {known} are known")

    @property
    def finisher_address(self) -> int | None:
        return None if self.finisher == "none" else self.finisher

    @property
    def cooperates(self) -> bool:
        """Four PEs need their numbers, and a finisher that waits for the last of them."""
        return "none" not in (self.pe_number, self.finisher)

    @property
    def revision(self) -> str | None:
        """The revision whose programs it runs, if its release tells."""
        return RELEASES[self.release][0] if self.release in RELEASES else None

    def identity(self, revision: str) -> tuple[str, str]:
        """Give the release and the digest for the note of a program."""
        if self.revision not in (None, revision):
            raise InputError(
                f"a machine of release {self.release} takes the vectors of --revision {self.revision}"
            )
        release = self.release or _NEWEST[revision]
        return release, self.encoding_sha256 or RELEASES[release][1]


def read_machine(path: Path | str | None) -> TargetMachine:
    content = None if path is None else read_yaml(Path(path).expanduser())
    try:
        return convert(content or {}, TargetMachine)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
