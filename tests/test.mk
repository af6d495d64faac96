# `make test` runs the unit and integration tests under ASan and UBSan. The program as built plays
# whole matches, in the chat and in a browser. `make suite` runs the first two on it as well.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SANITIZED := BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)'

# No test reads the settings or the token of the machine that it runs on. GLib's own allocator
# would hide leaks from LeakSanitizer.
TEST_ENVIRONMENT = env $(addprefix -u ,$(filter DOMINOBOT_%,$(.VARIABLES))) \
    DOMINOBOT_CONFIG=/dev/null G_SLICE=always-malloc G_DEBUG=fatal-warnings \
    LSAN_OPTIONS=suppressions=$(abspath tests/leaks.supp):print_suppressions=0 \
    UBSAN_OPTIONS=print_stacktrace=1 PYTHONDONTWRITEBYTECODE=1

.PHONY: test-install suites suite sanitize integration coverage \
    as-built-tests sanitized-program waiting-tests busy-tests

test: suites test-install

test-install: all
	+@tests/install.sh

# The tests of the whole program mostly wait, and they watch the clock. So they run one suite at a
# time, and everything else uses the cores that they leave idle, at the lowest priority.
suites: packages-build-test
	@$(MAKE) $(PARALLEL) -s all
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(($$(nproc) + 1))) \
	    waiting-tests busy-tests

as-built-tests:
	@$(MAKE) integration ONLY=test_matches
	@$(MAKE) browser

sanitized-program:
	@nice -n 19 $(MAKE) -s all $(SANITIZED)

waiting-tests: as-built-tests sanitized-program
	@$(MAKE) -s integration $(SANITIZED)

busy-tests: sanitized-program
	@nice -n 19 $(MAKE) -s --output-sync unit $(SANITIZED)
	@nice -n 19 $(MAKE) -s fuzzers

suite:
	@$(MAKE) $(PARALLEL) -s all unit
	@$(MAKE) --no-print-directory integration

sanitize:
	@$(MAKE) --no-print-directory suite $(SANITIZED)

integration: all
	@cd tests/integration && $(TEST_ENVIRONMENT) DOMINOBOT_BINARY='$(abspath $(BUILD)/dominobot)' \
	    python3 run.py $(ONLY)

# $(1) is a folder and $(2) the percentage of its lines that the tests must reach.
require_coverage = gcovr --root . $(BUILD)/coverage/$(1) --filter $(1)/ --fail-under-line $(2)

coverage: packages-build-test-coverage
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory suite BUILD=$(BUILD)/coverage CC=gcc \
	    CFLAGS='-Og -g --coverage -fprofile-update=atomic'
	@status=0; \
	$(call require_coverage,core,95) || status=1; \
	$(call require_coverage,storage,95) || status=1; \
	$(call require_coverage,bot,85) || status=1; \
	exit $$status
