# Each tests/fuzz/NAME_fuzz.c is a libFuzzer target that starts from tests/fuzz/seeds/NAME.
# `make fuzz` gives each ten minutes and `make test` a few seconds. What they learn is kept in
# $(BUILD)/fuzz, and so is any input that fails.

FUZZ_SECONDS ?= 600
FUZZERS := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_FLAGS := -O1 -gline-tables-only -fno-sanitize-recover=all

# Only the code that meets outside input is built again. The rest comes from the usual archives.
FUZZED := $(patsubst %.c,$(BUILD)/fuzz/%.o,$(wildcard core/*.c bot/text/*.c bot/grammar/*.c \
    bot/import/*.c bot/book/*.c bot/match/*.c bot/match/*/*.c bot/scheduler/*.c \
    bot/chat/*.c bot/chat/*/*.c bot/chat/*/*/*.c) \
    bot/host/runtime/json.c $(addprefix bot/telegram/,encode.c response.c update.c) \
    bot/web/init_data.c bot/web/query.c)

$(BUILD)/fuzz/%.o: %.c | packages-build-test
	@mkdir -p $(@D)
	@clang $(LANGUAGE_FLAGS) $(HOST_FLAGS) $(FUZZ_FLAGS) \
	    -fsanitize=fuzzer-no-link,address,undefined -MMD -MP -c $< -o $@

$(BUILD)/fuzz/libfuzzed.a: $(FUZZED)

$(BUILD)/fuzz/conversation_fuzz: $(call objects,tests/support/invariants.c \
    tests/support/book_recount.c tests/support/secrets.c)

$(BUILD)/fuzz/%_fuzz: $(BUILD)/fuzz/tests/fuzz/%_fuzz.o $(BUILD)/fuzz/libfuzzed.a $(ARCHIVES)
	@clang -fsanitize=fuzzer,address,undefined $(filter %.o,$^) -Wl,--start-group $(filter %.a,$^) \
	    -Wl,--end-group -o $@ $(LIBRARY_LIBS)

.PHONY: fuzz fuzzers fuzz-briefly

fuzzers: $(FUZZERS:%=$(BUILD)/fuzz/%_fuzz)

test: fuzz-briefly

fuzz: packages-build-test
	@$(MAKE) $(PARALLEL) -s $(FUZZERS:%=fuzz-%)

# After the suites, which build the same archives.
fuzz-briefly: $(if $(filter test,$(MAKECMDGOALS)),suites)
	@$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=3

fuzz-%: $(BUILD)/fuzz/%_fuzz
	@mkdir -p $<.corpus
	@$(TEST_ENVIRONMENT) $< $<.corpus tests/fuzz/seeds/$* -max_total_time=$(FUZZ_SECONDS) \
	    -max_len=2048 -timeout=60 -artifact_prefix=$<. 2>$<.log || { tail -n 60 $<.log; exit 1; }
	@echo "Fuzzing $*: $$(tail -n 1 $<.log), without a finding."
