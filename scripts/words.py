"""Brings the catalogues in step with the sentences in the source, with gettext's tools.

usage: words.py [--check | --template]

--check fails if a catalogue lacks a sentence or misplaces a value.
--template prints a catalogue to start a language from.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SOURCES = Path(__file__).resolve().parent.parent / "Sources"
CATALOGUES = sorted((SOURCES / "Assets/Files/languages").glob("*.po"))
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


class Message(NamedTuple):
    text: str
    context: str = ""
    plural: str = ""


def literal(source: str, start: int) -> tuple[str, int]:
    """The text of the Swift string that starts there, with {0} and so on for its values, and where it ends."""
    quote = '"""' if source.startswith('"""', start) else '"'
    text, values, place = "", 0, start + len(quote)
    while not source.startswith(quote, place):
        if source.startswith("\\(", place):
            text += f"{{{values}}}"
            values += 1
            place = end_of_brackets(source, place + 1)
        else:
            length = 2 if source[place] == "\\" else 1
            text += source[place : place + length]
            place += length
    if len(quote) == 3:
        text = re.sub(r"\\\n *", "", text.strip())
    return text.replace('\\"', '"').replace("\\\\", "\\"), place + len(quote)


def end_of_brackets(source: str, place: int) -> int:
    depth = 0
    while True:
        depth += {"(": 1, ")": -1}.get(source[place], 0)
        place = literal(source, place)[1] if source[place] == '"' else place + 1
        if depth == 0:
            return place


def messages(path: Path) -> Iterator[Message]:
    source = path.read_text()
    for call in re.finditer(r'\btr\(\s*(?=")', source):
        text, end = literal(source, call.end())
        context = re.match(r',\s*as: "(\w+)"', source[end:])
        yield Message(text, "script" if path.suffix == ".js" else context[1] if context else "")
    for one, many in re.findall(r'\.counted\(\s*"([^"]+)"(?:,\s*"([^"]+)")?', source):
        yield Message("{0} " + one, plural="{0} " + (many or one + "s"))


def template() -> str:
    places = defaultdict(list)
    for folder in ["Web", "Wording", "Services", "Assets/Files/web/scripts"]:
        for path in sorted([*(SOURCES / folder).rglob("*.swift"), *(SOURCES / folder).glob("*.js")]):
            for message in dict.fromkeys(messages(path)):
                places[message].append(path.name)
    entries = [HEADER]
    for message, names in places.items():
        fields = {"msgctxt": message.context, "msgid": message.text, "msgid_plural": message.plural}
        lines = [f"#: {' '.join(names[:3])}"]
        if "{0}" in message.text and "{" not in re.sub(r"\{\d\}", "", message.text):
            lines.append("#, python-brace-format")
        lines += [f"{name} {json.dumps(text, ensure_ascii=False)}" for name, text in fields.items() if text]
        lines += ['msgstr[0] ""', 'msgstr[1] ""'] if message.plural else ['msgstr ""']
        entries.append("\n".join(lines) + "\n")
    return "\n".join(entries)


def main() -> None:
    if "--template" in sys.argv:
        print(template())
        return
    with tempfile.NamedTemporaryFile("w", suffix=".pot", encoding="utf-8") as file:
        print(template(), file=file, flush=True)
        for path in CATALOGUES:
            if "--check" in sys.argv:
                subprocess.run(["msgcmp", path, file.name], check=True)
                subprocess.run(["msgfmt", "--check-format", "--output-file=/dev/null", path], check=True)
            else:
                merging = ["msgmerge", "--quiet", "--no-fuzzy-matching", str(path), file.name]
                merged = subprocess.run(merging, check=True, capture_output=True).stdout
                subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "-o", path], input=merged, check=True)


if __name__ == "__main__":
    main()
