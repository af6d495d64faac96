# Each tests/unit/NAME_test.c is a cmocka program of its own.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
TEST_LIBS = $(shell pkg-config --libs cmocka fribidi)

$(BUILD)/libsupport.a: $(call objects,$(wildcard tests/support/*.c))

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(BUILD)/libsupport.a $(ARCHIVES)
	$(LINK) $(TEST_LIBS) $(LIBRARY_LIBS)

# The longest start first, so that none of them is left to run alone at the end.
LONGEST_TESTS := random_taps walk screen_limits grammar direction

.PHONY: unit
unit: $(LONGEST_TESTS:%=$(BUILD)/tests/unit/%_test.run) $(UNIT_TESTS:=.run)

%_test.run: %_test
	@$(TEST_ENVIRONMENT) $<
