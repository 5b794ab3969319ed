# Needs only Python 3.11 or later. `make run ARGS=--lan` lets phones in.
PYTHON ?= python3
ARGS ?=

RUN := .venv
DEV := .venv-dev
NODE := node_modules/.package-lock.json
WHEEL := build/wheel
PARTS := build/site-parts
PYODIDE := node tools/site/pyodide.mjs
FOR_PYODIDE := --quiet --no-compile --target $(PARTS)/packages --only-binary :all: \
	--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --ignore-requires-python
COMPILED := PYTHONPATH=$(CURDIR)/$(WHEEL)/site $(DEV)/bin/python
SOURCES := pyproject.toml setup.py constraints.txt \
	$(shell find src/tavolino -name __pycache__ -prune -o -type f -print)
PARALLEL := -n auto --maxprocesses 4 --dist worksteal
SUITE := $(COMPILED) -m pytest $(PARALLEL) $(if $(filter 1,$(TAVOLINO_COMPILE)),--compiled)
# ARGS may leave one of the two runs with no test, which pytest reports as 5.
MAY_BE_EMPTY := $(if $(ARGS),|| [ $$? = 5 ])
INTERPRETED_TESTS := tests/playthroughs tests/core/test_interface.py tests/records/test_records.py

# The tests start Python hundreds of times, and each start would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site test test-interpreted test-python test-browser check lint check-wheels
.PHONY: bench bench-bots bench-server bench-faults bench-site programs system clean

run: $(RUN)/installed
	$(RUN)/bin/tavolino serve $(ARGS)

# The edition that needs no server. `make site SOURCE=URL` links its home page to the project.
site: build/site.zip

# Every suite runs once, on the wheel that users install. The browser needs its own processes.
test: test-interpreted test-python test-browser

test-python: $(WHEEL)/built system
	$(SUITE) --ignore tests/browser -m "not browser" $(ARGS) $(MAY_BE_EMPTY)

test-browser: $(WHEEL)/built build/site.zip system
	$(SUITE) -o testpaths=tests/browser -m browser $(ARGS) $(MAY_BE_EMPTY)

# What someone without a C compiler gets.
test-interpreted: $(DEV)/installed
	$(DEV)/bin/pytest -q $(INTERPRETED_TESTS)

check: lint
	$(DEV)/bin/pytest -q $(PARALLEL) -m "not (browser or postgres or slow)" $(ARGS)

lint: $(DEV)/installed $(NODE)
	$(DEV)/bin/ruff check .
	$(DEV)/bin/ruff format --check .
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	$(DEV)/bin/python scripts/declare_types.py --check
	npm run --silent check

check-wheels: $(DEV)/installed
	$(DEV)/bin/pip install --quiet --constraint constraints.txt uv
	$(DEV)/bin/python scripts/check_wheels.py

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

bench-site: build/site.zip system
	$(DEV)/bin/python -m bench.site

clean:
	rm -rf $(RUN) $(DEV) build node_modules src/*.egg-info

programs:
	@sh scripts/install-test-programs.sh

$(NODE): package-lock.json | $(if $(shell command -v npm),,programs)
	npm ci --no-audit --no-fund --loglevel=error || echo "Could not install the client's checkers."

system: programs $(DEV)/installed $(NODE)
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || \
		$(DEV)/bin/playwright install chromium || echo "Could not install a browser."

$(RUN)/bin/pip $(DEV)/bin/pip:
	@sh scripts/make-venv.sh $(PYTHON) $(@:/bin/pip=)

$(RUN)/installed: $(SOURCES) | $(RUN)/bin/pip
	@echo "Installing Tavolino and compiling its engine. This takes two or three minutes, once."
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

$(PARTS)/packed: constraints.txt $(NODE) $(addprefix tools/site/,archives.py libraries.py requirements.txt) \
		| $(RUN)/bin/pip
	@rm -rf $(PARTS)
	$(RUN)/bin/pip install $(FOR_PYODIDE) --constraint constraints.txt -r tools/site/requirements.txt
	$(RUN)/bin/pip install $(FOR_PYODIDE) numpy==2.6.0  # the first with a wheel for Pyodide
	$(PYODIDE) tools/site/libraries.py
	@touch $@

build/site.zip: $(PARTS)/packed $(SOURCES) tools/site/assemble.py
	$(PYODIDE) tools/site/assemble.py --source="$(SOURCE)"
