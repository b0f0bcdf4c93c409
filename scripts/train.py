"""Measures the message reader on banks that it was not fitted on, and fits the weights that Outlay embeds.

usage: train.py [--write] [--misses]

Without --write it fails if a figure has fallen below its floor, or if the embedded weights are over their size.
"""

import os
import subprocess
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# Sums in another order would give other weights.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

from fitting import Sample, fit_amount, fit_meaning, fit_name  # noqa: E402

ROOT = Path(__file__).resolve().parent.parent
TRAINER = os.environ.get("TRAINER", str(ROOT / ".build/release/reader-trainer"))
WEIGHTS = ROOT / "Sources/Assets/Files/models/messages.txt"
FOLDS = 5
# The thresholds aim under 1 in 100, since they are chosen on the same messages that measure them.
AIM_PERCENT = 0.9
LEAST_PERCENT_RIGHT = {"everyday": 86, "hard": 69.5, "corrected": 97.5}
MOST_PERCENT_WRONG = {"everyday": 1, "hard": 3}
MOST_BYTES = 2_000_000


def read(*words: str) -> list[Sample]:
    done = subprocess.run([TRAINER, ROOT / "Training/messages", *words], capture_output=True, check=True)
    rows = (line.split("\t") for line in done.stdout.decode().split("\n") if line)
    return [Sample(int(row[0]), row[1], row[2], [sys.intern(feature) for feature in row[3:]]) for row in rows]


def fold(bank: str) -> int:
    """By its first telling word, so that one brand's branches in several countries stay together."""
    common = {"bank", "banco", "banca", "banque", "of", "de", "do", "the", "first", "national", "al"}
    return zlib.crc32(next((word for word in bank.lower().split() if word not in common), bank).encode()) % FOLDS


def fit(held_out: int | None) -> tuple[str, list[Sample]]:
    """The weights, and how they judge the banks that were held out."""

    def training(*words: str) -> list[Sample]:
        return [sample for sample in read(*words) if fold(sample.bank) != held_out]

    with tempfile.NamedTemporaryFile() as file:
        weights = ["[amount]", *fit_amount(training("amount")), "[name]", *fit_name(training("name"))]
        Path(file.name).write_text("\n".join(weights), encoding="utf-8")
        weights += ["[meaning]", *fit_meaning(training("meaning", file.name))]
        Path(file.name).write_text("\n".join(weights), encoding="utf-8")
        return "\n".join(weights), [sample for sample in read("judge", file.name) if fold(sample.bank) == held_out]


def outcome(sample: Sample, book: int, ignore: int) -> str:
    if_booked, if_ignored, sureness, against = sample.features[:4]
    if 100 * float(against) >= ignore:
        return if_ignored
    return if_booked if 100 * float(sureness) >= book else "review"


def percentages(outcomes: list[str]) -> defaultdict[str, float]:
    counts = Counter(outcomes).most_common()
    return defaultdict(float, {name: 100 * count / len(outcomes) for name, count in counts})


def thresholds(judged: list[Sample]) -> tuple[int, int]:
    """The lowest that keep under the aim: lost payments in all messages, and wrong money in everyday ones."""

    def share(fault: str, samples: list[Sample], book: int, ignore: int) -> float:
        return percentages([outcome(sample, book, ignore) for sample in samples])[fault]

    everyday = [sample for sample in judged if "everyday" in sample.features]
    ignore = next(level for level in range(50, 101) if share("lost", judged, 100, level) <= AIM_PERCENT)
    return next(level for level in range(50, 101) if share("wrong", everyday, level, ignore) <= AIM_PERCENT), ignore


def report(title: str, outcomes: list[str]) -> defaultdict[str, float]:
    shares = percentages(outcomes)
    print(f"{title} ({len(outcomes)}):", ", ".join(f"{share:.1f}% {name}" for name, share in shares.items()))
    return shares


def main() -> None:
    writes = "--write" in sys.argv
    with ProcessPoolExecutor() as pool:
        fits = list(pool.map(fit, [*range(FOLDS), *[None] * writes]))
    judged = [sample for _, samples in fits for sample in samples]
    book, ignore = thresholds(judged)
    outcomes = [outcome(sample, book, ignore) for sample in judged]
    if "--misses" in sys.argv:
        for sample, result in zip(judged, outcomes, strict=True):
            if result != "right":
                print(result, *sample.features, sep="\t")
    print(f"It books from {book}% sure, and ignores from {ignore}%.")
    unseen = report(f"Held-out banks, {len({sample.bank for sample in judged})} in {FOLDS} folds", outcomes)
    parts = {
        part: report(part, [result for sample, result in zip(judged, outcomes, strict=True) if part in sample.features])
        for part in ["everyday", "hard"]
    }
    if writes:
        heading = "# Written by `make train`. Each line is a feature's name and its weights, in hundredths."
        WEIGHTS.write_text(
            f"{heading}\n[thresholds]\nbook\t{book}\nignore\t{ignore}\n{fits[-1][0]}\n", encoding="utf-8"
        )
        return
    corrected = report("After one correction", [sample.label for sample in read("corrections")])
    figures = {**parts, "corrected": corrected}
    has_fallen = any(figures[name]["right"] < floor for name, floor in LEAST_PERCENT_RIGHT.items())
    is_unsafe = any(parts[name]["wrong"] > most for name, most in MOST_PERCENT_WRONG.items()) or unseen["lost"] > 1
    if has_fallen or is_unsafe or WEIGHTS.stat().st_size > MOST_BYTES:
        sys.exit("A figure is past its limit in scripts/train.py.")


if __name__ == "__main__":
    main()
