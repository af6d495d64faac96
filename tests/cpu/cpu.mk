# The CPU player's trainer, arena and solver benchmark (docs/cpu.md), and the ladder's fit
# (docs/scores.md).

CPU_TOOLS := $(BUILD)/tests/cpu

$(CPU_TOOLS)/arena: $(CPU_TOOLS)/arena.o $(CPU_TOOLS)/players.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/fit_luck: $(CPU_TOOLS)/fit_luck.o $(CPU_TOOLS)/players.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/bench_solver: $(CPU_TOOLS)/bench_solver.o $(CPU_TOOLS)/baseline.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

# Linked without the weights, so it starts from nothing, and builds when they are out of date.
$(CPU_TOOLS)/train: $(CPU_TOOLS)/train.o $(call objects,$(wildcard core/*.c) \
    $(patsubst %,core/cpu/%.c,board features network playout stakes style))
	$(LINK) $(LIBRARY_LIBS)

.PHONY: arena arena-more bench bench-solver fit-luck train

bench: bench-solver

bench-solver: $(CPU_TOOLS)/bench_solver
	$<

fit-luck: $(CPU_TOOLS)/fit_luck
	@$<

train: $(CPU_TOOLS)/train
	$< $(TRAIN_STEPS) > $(BUILD)/weights.c
	mv $(BUILD)/weights.c core/cpu/weights.c

# The targets: a quarter of an hour.
arena: $(CPU_TOOLS)/arena
	@$< expert doubles
	@$< expert pimc

# Every other figure: about half an hour.
arena-more: $(CPU_TOOLS)/arena
	@for rules in partnership latin all-pips six-love draw 'draw 100'; do \
	    $< normal easy --rules "$$rules" --deals 5000 && \
	    $< expert normal --rules "$$rules" --deals 500 --samples 200 || exit; \
	done
	@for rules in draw 'draw 100'; do \
	    $< normal easy --rules "$$rules" --three --deals 5000 && \
	    $< expert normal --rules "$$rules" --three --deals 500 --samples 200 || exit; \
	done
	@$< expert scoreless --matches --samples 100
	@$< expert scoreless --matches --samples 100 --rules 30 --deals 4000
	@$< expert scoreless --matches --samples 100 --rules 1 --deals 10000
	@for rival in normal heaviest random; do $< expert $$rival --deals 800 || exit; done
	@$< expert+random doubles --deals 800
	@for team in normal+random doubles+random normal easy; do \
	    $< $$team doubles --deals 5000 || exit; \
	done
