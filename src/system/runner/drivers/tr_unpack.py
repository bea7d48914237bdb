"""Unpacks a .zip file for archive.c, and prints how many bytes and files that made.

Usage: tr_unpack.py FILE FOLDER MOST_BYTES MOST_FILES UNWANTED_FOLDER...
Past either limit it prints the same, but unpacks nothing.
"""
import contextlib
import os
import re
import sys
import zipfile

NAMED_IN_UTF8 = 0x800


def is_wanted(member: zipfile.ZipInfo) -> bool:
    return not any(part in sys.argv[5:] or re.match(r"\.+[^. ]", part)
                   for part in member.filename.split("/"))


def main() -> None:
    with zipfile.ZipFile(sys.argv[1]) as archive:
        for member in archive.infolist():
            member.filename = member.filename.replace("\\", "/")  # as PowerShell writes them
            # A Mac writes names in UTF-8 without saying so, which zipfile takes for code page 437.
            with contextlib.suppress(UnicodeError):
                if not member.flag_bits & NAMED_IN_UTF8:
                    member.filename = member.filename.encode("cp437").decode()
        members = [*filter(is_wanted, archive.infolist())]
        # zipfile reads no more than a member's stated size, makes no links, and drops any "..".
        size = sum(member.file_size for member in members)
        if size <= int(sys.argv[3]) and len(members) <= int(sys.argv[4]):
            for member in members:
                path = archive.extract(member, sys.argv[2])
                if member.external_attr >> 16 & 0o100:
                    os.chmod(path, 0o700)
        print(size, len(members))


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        sys.exit(str(error))
