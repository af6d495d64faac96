# The CPU player's trainer, arena and solver benchmark (docs/cpu.md).

CPU_TOOLS := $(BUILD)/tests/cpu

$(CPU_TOOLS)/arena: $(CPU_TOOLS)/arena.o $(CPU_TOOLS)/players.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/bench_solver: $(CPU_TOOLS)/bench_solver.o $(CPU_TOOLS)/baseline.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

# Linked without the weights, so it starts from nothing, and builds when they are out of date.
$(CPU_TOOLS)/train: $(CPU_TOOLS)/train.o $(call objects,$(wildcard core/*.c) \
    $(patsubst %,core/cpu/%.c,board features network playout stakes style))
	$(LINK) $(LIBRARY_LIBS)

.PHONY: arena bench bench-solver train

bench: bench-solver

bench-solver: $(CPU_TOOLS)/bench_solver
	$<

train: $(CPU_TOOLS)/train
	$< $(TRAIN_STEPS) > $(BUILD)/weights.c
	mv $(BUILD)/weights.c core/cpu/weights.c

arena: $(CPU_TOOLS)/arena
	$< expert doubles
	$< expert pimc
