"""Fits the message reader's three models, and writes each as lines of named weights."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import pycrfsuite
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

# In the order of `Meaning`, and of `ReaderModel.name`.
MEANINGS = [
    "expense",
    "income",
    "refund",
    "transfer-out",
    "transfer-in",
    "code",
    "declined",
    "approval",
    "future",
    "request",
    "offer",
    "notice",
]
TAGS = ["first", "inner", "last", "only"]
# A fact that fewer banks show is more likely a shop's name than a habit of banks.
LEAST_BANKS = 3
# The field is fitted a token at a time, and so doubts the one name that most messages have.
SCORE_OF_NO_NAME = -1.5
# In hundredths. Smaller weights take room and change nothing.
LEAST_WEIGHT = 4


@dataclass
class Sample:
    """A message, or one of its figures or tokens."""

    message: int
    bank: str
    label: str
    features: list[str]


def common(samples: Sequence[Sample]) -> list[Sample]:
    banks: dict[str, set[str]] = defaultdict(set)
    for sample in samples:
        for feature in sample.features:
            if len(banks[feature]) < LEAST_BANKS:
                banks[feature].add(sample.bank)
    return [
        Sample(sample.message, sample.bank, sample.label, [f for f in sample.features if len(banks[f]) >= LEAST_BANKS])
        for sample in samples
    ]


def lines(weights: Iterable[tuple[str, Sequence[float]]]) -> list[str]:
    rows = [(feature, [round(100 * weight) for weight in row]) for feature, row in sorted(weights)]
    return [f"{feature}\t{' '.join(map(str, row))}" for feature, row in rows if max(map(abs, row)) >= LEAST_WEIGHT]


def regression(samples: Sequence[Sample], freedom: float) -> tuple[list[str], dict[str, list[float]]]:
    """Each sample is seen again without its own words, so that the word lists alone carry a language that is new."""
    kept = common(samples)
    unworded = [[feature for feature in sample.features if not feature.startswith("word")] for sample in kept]
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(dict.fromkeys(row, 1) for row in [sample.features for sample in kept] + unworded)
    model = LogisticRegression(C=freedom, fit_intercept=False, max_iter=300)
    model.fit(table, [sample.label for sample in kept] * 2, sample_weight=[1.0] * len(kept) + [0.3] * len(kept))
    return list(model.classes_), dict(zip(vectorizer.feature_names_, model.coef_.T.tolist(), strict=True))


def fit_amount(samples: Sequence[Sample]) -> list[str]:
    return lines(regression(samples, 1.0)[1].items())


def fit_meaning(samples: Sequence[Sample]) -> list[str]:
    classes, weights = regression(samples, 0.8)
    return lines((feature, [row[classes.index(name)] for name in MEANINGS]) for feature, row in weights.items())


def fit_name(samples: Sequence[Sample]) -> list[str]:
    """Each weight is given against a token's being outside the name."""
    trainer = pycrfsuite.Trainer(verbose=False)
    trainer.set_params({"c1": 0.05, "c2": 0.2, "max_iterations": 80, "feature.possible_transitions": True})
    numbers: dict[str, str] = {}
    for _, group in groupby(common(samples), lambda sample: sample.message):
        tokens = list(group)
        # CRFsuite's report cannot hold any text as a name.
        rows = [[numbers.setdefault(f, str(len(numbers))) for f in token.features] for token in tokens]
        trainer.append([["edge"], *rows, ["edge"]], ["outside", *(token.label for token in tokens), "outside"])
    with tempfile.NamedTemporaryFile() as file:
        trainer.train(file.name)
        tagger = pycrfsuite.Tagger()
        tagger.open(file.name)
        fitted = tagger.info()

    def state(number: str, tag: str) -> float:
        return float(fitted.state_features.get((number, tag), 0) - fitted.state_features.get((number, "outside"), 0))

    def step(before: str, tag: str) -> float:
        """The step to a name's end counts the step out of it too."""
        onward = step(tag, "outside") if tag in ("last", "only") else 0
        return float(fitted.transitions[before, tag] - fitted.transitions["outside", "outside"]) + onward

    steps = [(f"step {before}", [step(before, tag) for tag in TAGS]) for before in ["outside", "first", "inner"]]
    steps.append(("no-name", [SCORE_OF_NO_NAME]))
    return lines(steps + [(feature, [state(number, tag) for tag in TAGS]) for feature, number in numbers.items()])
