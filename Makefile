OUTLAY := .build/release/outlay
TOOLS := .venv/bin
PREFIX ?= /usr/local
FILES := Sources/Assets/Files
SCRIPTS := $(FILES)/web/scripts $(FILES)/web/sw.js $(FILES)/widget $(FILES)/sheet Tests/*/*.js scripts/types/*.ts
SWIFT_SOURCES := Package.swift Sources Tests Benchmarks Training

BUILD := swift build -c release $$(scripts/release-flags)

.PHONY: run build install package test lint format swift-tests browser-tests accuracy train trainer bench fuzz screenshots libraries tools
.NOTPARALLEL:

run: build
	$(OUTLAY) serve $(ARGS)

build: libraries
	$(BUILD) --product outlay

install: build
	scripts/install $(OUTLAY) "$(DESTDIR)$(PREFIX)"

package: build
	scripts/package $(OUTLAY) dist

test: lint swift-tests browser-tests accuracy

lint: tools
	scripts/list-assets --check
	$(TOOLS)/python scripts/words.py --check
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	$(TOOLS)/deno lint --quiet $(SCRIPTS)
	$(TOOLS)/deno fmt --quiet --check $(SCRIPTS)
	$(TOOLS)/deno check --quiet $(FILES)/web/scripts/*.js
	$(TOOLS)/deno check --quiet --config scripts/types/worker.json $(FILES)/web/sw.js
	$(TOOLS)/deno check --quiet --config scripts/types/widget.json $(FILES)/widget/scriptable.js
	$(TOOLS)/deno check --quiet --config scripts/types/sheet.json $(FILES)/sheet/apps-script.js
	$(TOOLS)/ruff check --quiet
	$(TOOLS)/ruff format --quiet --check scripts Tests
	$(TOOLS)/mypy scripts

format: tools
	scripts/list-assets
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	$(TOOLS)/deno fmt --quiet $(SCRIPTS)
	$(TOOLS)/ruff format --quiet scripts Tests
	$(TOOLS)/python scripts/words.py

swift-tests: libraries
	OUTLAY_OFFLINE=1 swift test --explicit-target-dependency-import-check error

browser-tests: build tools
	scripts/fetch-test-reader .build/reader
	$(TOOLS)/pytest -q

accuracy: trainer
	$(TOOLS)/python scripts/train.py $(ARGS)

train: trainer
	$(TOOLS)/python scripts/train.py --write
	scripts/list-assets

trainer: libraries tools
	$(BUILD) --product reader-trainer

bench: build tools
	$(BUILD) --product reader-benchmark
	$(TOOLS)/pip install --quiet -r scripts/requirements-bench.txt
	$(TOOLS)/python scripts/bench.py $(ARGS)
	$(TOOLS)/python scripts/bench_matching.py
	$(TOOLS)/python scripts/bench_phone.py

fuzz: libraries
	scripts/fuzz $(ARGS)

screenshots: build tools
	$(TOOLS)/python scripts/screenshots.py

libraries:
	@scripts/install-libraries

tools:
	@scripts/install-libraries --tests
	@cmp -s scripts/requirements.txt .venv/requirements.txt || { \
		python3 -m venv .venv && $(TOOLS)/pip install --quiet -r scripts/requirements.txt && \
		cp scripts/requirements.txt .venv/; }
