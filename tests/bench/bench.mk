# `make bench-daemon` measures the daemon against a bare loop: see docs/measurements.md.

BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

$(BENCH_PROGRAMS): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	$(LINK) $(TEST_LIBS) $(LIBRARY_LIBS)

.PHONY: bench-daemon
bench: bench-daemon
bench-daemon: all $(BENCH_PROGRAMS)
	python3 -B -u tests/bench/daemon.py $(BUILD) $(PARTS)

.PHONY: bench-book
bench: bench-book
bench-book: $(BUILD)/tests/bench/long_book
	$<
