# The CPU player's trainer, arena and solver benchmark (docs/cpu.md), and the ladder's fit
# (docs/scores.md).

CPU_TOOLS := $(BUILD)/tests/cpu
RIVAL_LIBRARY = $(CPU_TOOLS)/rival-$(or $(RIVAL),$(RELEASE_COMMIT)).so

$(CPU_TOOLS)/arena: $(CPU_TOOLS)/arena.o $(CPU_TOOLS)/players.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/fit_luck: $(CPU_TOOLS)/fit_luck.o $(CPU_TOOLS)/players.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/bench_solver: $(CPU_TOOLS)/bench_solver.o $(CPU_TOOLS)/baseline.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

# Linked without the weights, so it starts from nothing, and builds when they are out of date.
TRAINING := $(CPU_TOOLS)/training.o $(call objects,$(wildcard core/*.c) $(patsubst %,core/cpu/%.c, \
    board features insight measures network playout stakes style suspicion tells))

$(CPU_TOOLS)/train: $(CPU_TOOLS)/train.o $(TRAINING)
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/train_insight: $(CPU_TOOLS)/train_insight.o $(CPU_TOOLS)/tell_learner.o \
    $(TRAINING) $(BUILD)/core/cpu/weights.o
	$(LINK) $(LIBRARY_LIBS)

# Another commit's expert, built from the history with the same compiler and flags.
$(CPU_TOOLS)/rival-%.so: tests/cpu/rival.c tests/cpu/rival.h
	@rm -rf $(basename $@) && mkdir -p $(basename $@)
	git archive $* core $$(git ls-tree -r --name-only $* bot | grep /engine_position) | \
	    tar -x -C $(basename $@)
	$(CC) -std=c17 -I$(basename $@) -I. $(HARDENING) $(CFLAGS) -fPIC -fvisibility=hidden -shared \
	    $< $$(find $(basename $@) -name '*.c') -lm -o $@

.PHONY: arena arena-release arena-more bench bench-solver fit-luck train train-insight

bench: bench-solver

bench-solver: $(CPU_TOOLS)/bench_solver
	$<

fit-luck: $(CPU_TOOLS)/fit_luck
	@$<

# The second network is learned on top of the first.
train: $(CPU_TOOLS)/train
	$< $(TRAIN_STEPS) > $(BUILD)/weights.c
	mv $(BUILD)/weights.c core/cpu/weights.c
	@$(MAKE) --no-print-directory train-insight

train-insight: $(CPU_TOOLS)/train_insight
	$< $(TRAIN_STEPS) > $(BUILD)/insight_weights.c
	mv $(BUILD)/insight_weights.c core/cpu/insight_weights.c

# The targets: a quarter of an hour.
arena: $(CPU_TOOLS)/arena
	@$< expert doubles
	@$< expert pimc --deals 1000

# Against the first release, or the commit that RIVAL names: 25 minutes.
arena-release: $(CPU_TOOLS)/arena
	@$(MAKE) --no-print-directory -s $(RIVAL_LIBRARY)
	@$< expert rival --rival $(RIVAL_LIBRARY) --deals 3000 --seed 2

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
