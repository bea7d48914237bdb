"""Lists the links in a copy of the manual that lead to no file or heading, and then exits 1.

Usage: python3 scripts/dead_links.py FOLDER, where FOLDER holds README.md and docs/.
"""
import re
import sys
from pathlib import Path


def prose(page: Path) -> str:
    """The page without its blocks of code, in which nothing is a link or a heading."""
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_alive(page: Path, link: str) -> bool:
    if "://" in link:
        return True
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def main(folder: Path) -> int:
    pages = [folder / "README.md", *sorted(folder.glob("docs/**/*.md"))]
    dead = [
        f"{page}: {link} leads nowhere"
        for page in pages
        for link in re.findall(r"\]\(([^)\s]+)\)", prose(page))
        if not is_alive(page, link)
    ]
    for line in dead:
        print(line, file=sys.stderr)
    return 1 if dead else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
