# `make lint` checks the layout, the warnings of both compilers, the layers and the host's files.

C_FILES := $(shell find core storage bot tests -name '*.[ch]' 2>/dev/null)
LINTED := $(patsubst %.c,$(BUILD)/lint/%.o,$(filter %.c,$(C_FILES)))
LINTED_CORE := $(filter $(BUILD)/lint/core/%,$(LINTED))
LINT_FLAGS = $(LANGUAGE_FLAGS) $(HOST_FLAGS) $(CPPFLAGS)
SCRIPTS = .ci/run $(wildcard config/debian/p*) $(shell find config tests -name '*.sh')

# The paths that the analyzer follows through each function. With its default, four times as many,
# the loops over tiles take minutes.
ANALYZER_BUDGET ?= -Xclang -analyzer-config -Xclang max-nodes=60000

# systemd's measure of what a unit is exposed to, in tenths. Lower is safer.
MAX_EXPOSURE := 12

LINTERS := lint-format lint-scripts lint-manual lint-units lint-layers lint-c
.PHONY: linters format $(LINTERS)

lint: linters

linters: packages-build-test-lint
	@$(MAKE) $(PARALLEL) --keep-going $(LINTERS)

lint-c: $(LINTED)

$(LINTED_CORE): HOST_FLAGS :=

# The object marks a file that has passed. gcc optimises, as some of its warnings need that.
# clang-tidy gives clang's.
$(LINTED): $(BUILD)/lint/%.o: %.c .clang-tidy
	@mkdir -p $(@D)
	@gcc $(LINT_FLAGS) -Werror -O2 -fno-pic -MMD -MP -c $< -o $@
	@clang-tidy --quiet $< -- $(LINT_FLAGS) -fno-caret-diagnostics $(ANALYZER_BUDGET)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

format:
	@clang-format -i $(C_FILES)

# For clangd and other editors' tools. Make has the flags, so nothing needs to be built.
.PHONY: compile_commands.json
compile_commands.json: packages-build-test
	@python3 tests/tools/compile_commands.py '$(subst ','\'',$(CC) $(LINT_FLAGS))' \
	    $(filter %.c,$(C_FILES)) >$@

lint-scripts:
	flake8 tests
	shellcheck $(SCRIPTS)

lint-manual:
	mandoc -T lint -W warning docs/dominobot.1

lint-layers: $(filter-out $(BUILD)/lint/tests/%,$(LINTED))
	@tests/layers.sh $(BUILD)/lint

lint-units:
	@for unit in systemd/*.service; do \
	    report=$$(systemd-analyze security --offline=true --threshold=$(MAX_EXPOSURE) $$unit) || \
	        { echo "$$report"; exit 1; }; \
	    echo "$$report" | grep Overall; \
	done
