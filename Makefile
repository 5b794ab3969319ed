# Needs only Python 3.11 or later. `make run ARGS=--lan` lets phones in.
PYTHON ?= python3
ARGS ?=

RUN := .venv
DEV := .venv-dev
WHEEL := build/wheel
COMPILED := PYTHONPATH=$(CURDIR)/$(WHEEL)/site $(DEV)/bin/python
SOURCES := pyproject.toml setup.py constraints.txt \
	$(shell find src/tavolino -name __pycache__ -prune -o -type f -print)

# The tests start Python hundreds of times, and each start would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint bench bench-bots bench-server bench-faults programs system clean

run: $(RUN)/installed
	$(RUN)/bin/tavolino serve $(ARGS)

# Everything runs interpreted, from the checkout; then the engine and bots again, compiled.
test: $(WHEEL)/built system
	$(DEV)/bin/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)
	$(COMPILED) -m pytest -n auto --maxprocesses 4 --compiled tests/engine tests/bots

lint: $(DEV)/installed system
	$(DEV)/bin/ruff check .
	$(DEV)/bin/ruff format --check .
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	npm run check

bench: $(WHEEL)/built
	$(COMPILED) -m bench.engine
	$(COMPILED) -m bench.research

bench-bots: $(WHEEL)/built
	$(COMPILED) -m bench.strength $(ARGS)

bench-server: $(WHEEL)/built system
	cd bench/server && npm ci --no-audit --no-fund
	$(COMPILED) -m bench.server.load $(ARGS)

bench-faults: $(WHEEL)/built system
	$(COMPILED) -m bench.server.faults $(ARGS)

clean:
	rm -rf $(RUN) $(DEV) build node_modules src/*.egg-info

programs:
	@sh scripts/install-test-programs.sh

system: programs $(DEV)/installed
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || \
		$(DEV)/bin/playwright install chromium || echo "Could not install a browser."

$(RUN)/bin/pip $(DEV)/bin/pip:
	@sh scripts/make-venv.sh $(PYTHON) $(@:/bin/pip=)

$(RUN)/installed: $(SOURCES) | $(RUN)/bin/pip
	@echo "Installing Tavolino and compiling its engine. This takes a minute or two, once."
	@rm -rf build/lib* build/bdist*
	@$(RUN)/bin/pip install --quiet --constraint constraints.txt .
	@$(RUN)/bin/tavolino --version
	@touch $@

$(DEV)/installed: pyproject.toml constraints.txt | $(DEV)/bin/pip
	$(DEV)/bin/pip install --quiet --upgrade "pip>=25.1"
	$(DEV)/bin/pip install --quiet --no-compile --constraint constraints.txt --group dev \
		--editable ".[dask,lab,postgres,research]"
	@touch $@

$(WHEEL)/built: $(SOURCES) $(DEV)/installed
	@rm -rf $(WHEEL) build/lib* build/bdist*
	$(DEV)/bin/pip wheel --quiet --no-deps --no-build-isolation --wheel-dir $(WHEEL) .
	$(DEV)/bin/python -m zipfile --extract $(WHEEL)/*.whl $(WHEEL)/site
	@touch $@
