# `make demo` and `make test` need only Python 3.11 or newer. They install the rest into $(VENV).
VENV ?= .venv
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := $(VENV)/bin

.PHONY: demo test check format

demo: $(VENV)/installed
	$(BIN)/saidwhen demo

test: check
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

check: $(VENV)/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/pyright --pythonpath $(BIN)/python

format: $(VENV)/installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

# pip is the last thing that venv installs, so an interrupted run is taken up again.
$(BIN)/pip:
	$(or $(PYTHON),$(error saidwhen needs Python 3.11 or newer. Name yours with PYTHON=/path/to/python)) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev]'
	touch $@ $(VENV)/installed
