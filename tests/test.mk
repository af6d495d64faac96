# `make test` runs the unit and integration tests twice: as built, then under ASan and UBSan.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# No test reads the settings or the token of the machine that it runs on. GLib's own allocator
# would hide leaks from LeakSanitizer.
TEST_ENVIRONMENT = env $(addprefix -u ,$(filter DOMINOBOT_%,$(.VARIABLES))) \
    DOMINOBOT_CONFIG=/dev/null G_SLICE=always-malloc G_DEBUG=fatal-warnings \
    UBSAN_OPTIONS=print_stacktrace=1 PYTHONDONTWRITEBYTECODE=1

.PHONY: test-install suites suite sanitize integration coverage

test: suites test-install

test-install: all
	+@tests/install.sh

suites: packages-build-test
	@$(MAKE) --no-print-directory suite
	@$(MAKE) --no-print-directory sanitize

# The integration tests have the machine to themselves, since they watch the clock.
suite:
	@$(MAKE) $(PARALLEL) -s all unit
	@$(MAKE) --no-print-directory integration

sanitize:
	@echo "Testing again under ASan and UBSan."
	@$(MAKE) --no-print-directory suite BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

integration: all
	@cd tests/integration && $(TEST_ENVIRONMENT) DOMINOBOT_BINARY='$(abspath $(BUILD)/dominobot)' \
	    python3 $(if $(wildcard tests/integration/run.py),run.py,-m unittest discover)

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
