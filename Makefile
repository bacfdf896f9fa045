PYTHON ?= python3
RUN := .venv/bin/python -m
# An install records the path of the clone, so a clone that has moved is installed again.
HERE := $(firstword $(shell pwd -P | cksum))
PLAY := .venv/.play-$(HERE)
DEV := .venv/.dev-$(HERE)

.PHONY: help run test check format bench book puzzles pictures

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "make %-9s %s\n", $$1, $$2}' Makefile

run: $(PLAY) ## Play; pass flags as ARGS="--preset classic"
	@$(RUN) mastermind_tui $(ARGS)

test: $(DEV) ## Run the tests
	$(RUN) pytest -q -n auto --dist worksteal $(ARGS)

check: test ## Run the tests, ruff and mypy
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy

format: $(DEV) ## Format the code
	$(RUN) ruff format .
	$(RUN) ruff check --fix .

bench: $(DEV) ## Measure speed and memory; ARGS picks from: screen coach review storage reasoning ladder sceptic
	$(RUN) tests.benchmarks $(ARGS)

book: $(PLAY) ## Recompute the opening book; ARGS picks boards, such as 5x8 or 4x7-no-repeats-hard
	$(RUN) mastermind_tui.solver.make_book $(ARGS)

puzzles: $(PLAY) ## Make the stock of puzzles afresh
	$(RUN) mastermind_tui.reasoning.make_stock

pictures: $(DEV) ## Redraw the pictures in assets/
	$(RUN) tests.pictures

.venv/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make $(MAKECMDGOALS) PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

$(PLAY): pyproject.toml | .venv/bin/pip
	$(RUN) pip install --quiet --editable .
	@touch $@

$(DEV): pyproject.toml | .venv/bin/pip
	$(RUN) pip install --quiet --editable '.[dev]'
	@touch $@ $(PLAY)
