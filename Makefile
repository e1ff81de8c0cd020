# `make play` and `make test` install what they need into .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test soak browser assets docs

play: .venv/play.stamp
	$(BIN)/pico-golf play $(ARGS)

test: .venv/dev.stamp .venv/stubs/machine.pyi .venv/micropython/bin/micropython
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/pytest -q -n auto $(ARGS)

soak: .venv/dev.stamp .venv/micropython/bin/micropython
	$(BIN)/pytest -q -n auto host_tests/soak $(ARGS)

browser: .venv/dev.stamp .venv/geckodriver/bin/geckodriver
	$(BIN)/pytest -q -n auto host_tests/browser $(ARGS)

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

# Kept out of site-packages: they describe MicroPython's `time` and `gc`, not CPython's.
.venv/stubs/machine.pyi: | $(BIN)/pip
	$(BIN)/pip install -q --target .venv/stubs "micropython-rp2-stubs==1.25.*" "micropython-stdlib-stubs==1.25.*"

.venv/micropython/bin/micropython: | .venv/dev.stamp
	$(BIN)/python host_tests/support/from_conda.py micropython

.venv/geckodriver/bin/geckodriver: | .venv/dev.stamp
	$(BIN)/python host_tests/support/from_conda.py geckodriver
