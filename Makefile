# `make play` and `make test` install what they need into .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test soak assets docs

play: .venv/play.stamp
	$(BIN)/pico-golf play $(ARGS)

test: .venv/dev.stamp .venv/micropython/bin/micropython
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto $(ARGS)

soak: .venv/dev.stamp .venv/micropython/bin/micropython
	$(BIN)/pytest -q -n auto host_tests/soak $(ARGS)

assets: .venv/dev.stamp
	$(BIN)/python -m golf_tools.bake

docs: .venv/dev.stamp
	$(BIN)/python -m golf_tools.manual

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/play.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e ".[dev]"
	touch $@ .venv/play.stamp

.venv/micropython/bin/micropython: | .venv/dev.stamp
	$(BIN)/python host_tests/support/get_micropython.py
