PYTHON ?= python3
VENV := .venv
COMMA := ,
BIN := $(VENV)/bin
NATIVE := console/vconsole/native
KERNELS := $(wildcard $(NATIVE)/*/*.[ch]) $(NATIVE)/build.py
C_FILES := $(filter %.c,$(KERNELS))
# pip's notes on editable installs matter only if it fails.
LOG := $(VENV)/install.log
INSTALL = @echo "Installing into $(VENV)"; \
	$(BIN)/python -m pip install --editable $(1) >$(LOG) 2>&1 || { cat $(LOG); exit 1; }; \
	$(BIN)/python -m compileall -q console bios carts

# Without cached bytecode every process takes twice as long to start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run web test test-slow test-browser lint format sanitize fuzz bench gallery pictures clean
.PHONY: dist test-systems

run: $(VENV)/.player
	$(BIN)/vconsole run carts/linewars --machine=vga $(ARGS)

web: $(VENV)/.web
	$(BIN)/vconsole serve $(dir $(wildcard carts/*/cart.toml)) $(ARGS)

test: $(VENV)/.developer
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal -m "not (slow or browser or systems)" $(ARGS)

test-slow: $(VENV)/.developer
	$(BIN)/pytest -q -n 2 --dist worksteal -m "slow and not browser" $(ARGS)

test-browser: $(VENV)/.developer $(VENV)/.web
	$(BIN)/pytest -q -m browser tests/browser $(ARGS)

test-systems: $(VENV)/.developer dist
	$(BIN)/pytest -q -n 2 --dist loadfile -m systems tests/systems $(ARGS)

dist: $(VENV)/.dist
	$(BIN)/python -m tools.dist

lint: $(VENV)/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy console bios carts examples tools
	$(BIN)/lint-imports
	$(CC) -std=gnu11 -Wall -Wextra -Werror -fsyntax-only $(C_FILES) \
		-isystem "$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"

format: $(VENV)/.developer
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

sanitize: $(VENV)/.developer
	PYTHON=$(BIN)/python tests/sanitize.sh

FUZZ_SECONDS ?= 600
fuzz: $(VENV)/.player
	for cart in carts/*/cart.toml; do $(BIN)/vconsole fuzz $$cart --seconds $(FUZZ_SECONDS) || exit; done

bench: $(VENV)/.developer
	$(BIN)/python -m tests.bench $(ARGS)

gallery: $(VENV)/.developer
	$(BIN)/python -m tests.gallery $(ARGS)

pictures: $(VENV)/.developer
	$(BIN)/python docs/pictures/make.py

clean:
	rm -rf $(VENV) build dist *.egg-info console/vconsole/native/_kernels.*.so

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "vconsole needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.player: pyproject.toml setup.py $(KERNELS) | $(BIN)/python
	$(call INSTALL,.)
	@touch $@

$(VENV)/.developer: pyproject.toml setup.py $(KERNELS) | $(BIN)/python
	$(call INSTALL,'.[dev]')
	@touch $@ $(VENV)/.player

$(VENV)/.dist: pyproject.toml setup.py $(KERNELS) | $(BIN)/python
	$(call INSTALL,'.[web$(COMMA)dist]')
	@touch $@ $(VENV)/.web $(VENV)/.player

$(VENV)/.web: pyproject.toml setup.py $(KERNELS) | $(BIN)/python
	$(call INSTALL,'.[web]')
	@touch $@ $(VENV)/.player
