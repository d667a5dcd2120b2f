# The first Python on the PATH that is recent enough. Name another with PYTHON=...
RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for name in python3 python3.11 python3.12 python3.13 python3.14 python; do \
	$$name $(RECENT) 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo run test lint

demo: $(INSTALLED)
	$(BIN)/sabot demo $(ARGS)

run: $(INSTALLED)
	$(BIN)/sabot run

test: $(INSTALLED)
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(INSTALLED): pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check -q -c constraints.txt -e '.[dev]'
	@touch $@

$(BIN)/pip:
	@"$(PYTHON)" $(RECENT) 2>/dev/null || { \
		echo "Sabot needs Python 3.11 or newer. Install it, or name it: make PYTHON=/path/to/python" >&2; \
		exit 1; }
	"$(PYTHON)" -m venv .venv
