# `make kills` is the long run of a test that `make integration` keeps short.

KILLS ?= 1000

$(BUILD)/faulty_host.so: tests/integration/faulty_host.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE_FLAGS) -D_GNU_SOURCE -O1 -shared -fPIC $< -o $@ -ldl

integration: $(BUILD)/faulty_host.so

.PHONY: kills
kills: all $(BUILD)/faulty_host.so
	@$(TEST_ENVIRONMENT) DOMINOBOT_BINARY='$(abspath $(BUILD)/dominobot)' KILLS=$(KILLS) \
	    python3 tests/integration/run.py at_random_instants
