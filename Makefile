# The usual jobs. Each installs the Debian packages that it lacks (scripts/need.sh).
#
#   make              build/replyfit and the libraries
#   make demo         plays scripted conversations through the engine
#   make test         the unit tests, then the tests of the command and the server
#   make test-model   runs unsure replies through a real local embedding model and classifier
#   make test-hosted  tries the hosted Gemini and OpenAI APIs, if their keys are set
#   make packages     the npm tarball, the wheel and the sdist, in dist/
#   make bench        replyfit beside its peers, and beside the build in BASELINE if given
#   make lint         every formatter, linter and type checker
#   make fuzz         each fuzz target, briefly
#   make coverage     the core's line coverage
#   make cross        compiles for macOS, FreeBSD, musl and Windows with zig
#   make clean

BUILD ?= build
CMAKE_FLAGS ?=
PYTEST_FLAGS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Debian installs pytest for its own Python, which need not be the first on PATH.
export PYTHON ?= $(if $(shell command -v apt-get),/usr/bin/python3,python3)
export REPLYFIT_BIN := $(abspath $(BUILD))/replyfit
MAKEFLAGS += --no-print-directory

# $(call compile,FLAGS)
define compile
	@cmake -B $(BUILD) --log-level=WARNING $(1) $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --parallel $(JOBS)
endef

.PHONY: all demo test test-model test-hosted packages bench lint fuzz coverage cross clean
.NOTPARALLEL:

all:
	@scripts/need.sh build
	$(call compile)

demo: all
	@scripts/demo.sh $(BUILD)/replyfit

test:
	@scripts/need.sh build test
	$(call compile,-DREPLYFIT_TESTS=ON)
	@status=0; \
	  ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error || status=1; \
	  $(PYTHON) -m pytest -q $(PYTEST_FLAGS) || status=1; \
	  exit $$status

test-model: all
	@scripts/need.sh model
	@scripts/test-model.sh $(CASES)

test-hosted: all
	@scripts/need.sh model
	@python3 tests/providers/hosted_apis.py --replyfit $(REPLYFIT_BIN)

packages:
	@scripts/need.sh build packages
	@scripts/packages.sh

bench: all
	@scripts/need.sh packages bench
	python3 bench/run.py $(if $(BASELINE),--baseline $(BASELINE))

lint:
	@scripts/need.sh build lint
	@scripts/lint.sh

fuzz:
	@scripts/need.sh build test fuzz
	@scripts/fuzz.sh

coverage:
	@scripts/need.sh build test coverage
	@scripts/coverage.sh

cross: all
	@scripts/need.sh test cross
	@REPLYFIT_PACKS=$(BUILD) scripts/cross.sh

clean:
	rm -rf $(BUILD) build-* dist bindings/js/dist node_modules .mypy_cache .pytest_cache .ruff_cache \
	  tests/packages/*/node_modules
