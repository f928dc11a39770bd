# The first interpreter on PATH that ansible-core supports.
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run golden test test-elsewhere test-noise-proof browser lint lint-ansible docs bench venv notebook lock lab-up lab-down

# Six repetitions are the fewest that give a median a 95% interval.
run: venv
	$(BIN)/ansible-playbook fio.yml -e campaign_profile=smoke -e campaign_repetitions=6 $(ARGS)

# This machine runs one campaign at a time, so the tests that run none here go beside those that bear noise.
# The rest need a quiet machine.
test: browser
ifdef ARGS
	$(MAKE) lint
	$(BIN)/pytest $(ARGS)
else
	$(MAKE) --jobs=2 --output-sync=target test-elsewhere test-noise-proof
	$(BIN)/pytest -m 'node and not lab and not noise_proof'
endif

test-elsewhere: .venv/test.installed
	$(BIN)/pytest -m lab
	$(BIN)/pytest -m 'not node'

# While the linters run, the virtual node's tests have apt to themselves.
test-noise-proof: lint
	$(BIN)/pytest -m noise_proof

# The report is tested in Chromium. Where it cannot be installed, those tests skip and say so.
browser: .venv/test.installed
	-@command -v chromium > /dev/null || $(BIN)/ansible localhost --become -m ansible.builtin.apt \
		-a 'name=chromium install_recommends=false update_cache=true lock_timeout=600' > /dev/null

lint: lint-ansible
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-ansible: .venv/test.installed
	$(BIN)/ansible-lint --offline

# After a change that is meant to alter a plan or a command line. The drivers are given the recorded platforms.
golden: .venv/test.installed
	$(BIN)/pytest --quiet --record tests/golden/test_plans.py tests/golden/test_drivers.py

docs: venv
	$(BIN)/python tools/settings_tables.py

# As root, on a quiet machine. docs/speed.md has the figures.
bench: venv
	$(BIN)/python benchmarks/harness.py
	$(BIN)/python benchmarks/campaign.py
	$(BIN)/python benchmarks/studies.py

venv: .venv/run.installed

notebook: .venv/notebook.installed
	$(BIN)/isobench notebook $(ARGS)

lab-up: venv
	$(BIN)/ansible-playbook playbooks/lab.yml -e lab_state=started $(ARGS)

lab-down: venv
	$(BIN)/ansible-playbook playbooks/lab.yml -e lab_state=absent $(ARGS)

# Needs uv. Versions already in the lock stay; ARGS=--upgrade moves them.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command 'make lock'
lock:
	$(COMPILE) pyproject.toml --extra test -o requirements/test.txt $(ARGS)
	$(COMPILE) pyproject.toml -c requirements/test.txt -o requirements/run.txt $(ARGS)
	$(COMPILE) pyproject.toml --extra notebooks -c requirements/test.txt -o requirements/notebook.txt $(ARGS)

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "isobench needs Python 3.11 or newer: install one, or set PYTHON."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile -r $< -e .
	@# Most of the files are in collections that are never loaded.
	-@$(BIN)/python -m compileall -qq -j 0 -x 'ansible_collections|/tests/|/geni/' .venv/lib analysis/isobench control model plugins runner
	@touch $@
