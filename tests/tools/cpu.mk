# The CPU player's tools: the arena, the trainer, and the programs behind docs/measurements.md.

CPU_TOOLS := $(BUILD)/tests/tools
ARENA := $(CPU_TOOLS)/arena/arena
PLAYERS := $(CPU_TOOLS)/arena/players.o $(CPU_TOOLS)/arena/ismcts.o
MEASURE := $(CPU_TOOLS)/measure
NETWORKS := fast reranker general
TRAINERS := $(NETWORKS:%=$(CPU_TOOLS)/trainer/%)
RIVAL_LIBRARY = $(CPU_TOOLS)/arena/rival-$(or $(RIVAL),$(RELEASE_COMMIT)).so

$(ARENA) $(MEASURE)/ladder: %: %.o $(PLAYERS) $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(MEASURE)/solver: %: %.o $(MEASURE)/baseline.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(MEASURE)/reasons $(MEASURE)/luck: %: %.o $(BUILD)/tests/support/recount.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

# Linked without the weights, so that a trainer builds when they no longer fit their network.
$(BUILD)/libuntrained.a: $(filter-out $(BUILD)/core/cpu/weights/%,$(CORE))

$(TRAINERS): %: %.o $(patsubst %,$(CPU_TOOLS)/trainer/%.o,trainer curriculum tell_learner) \
    $(BUILD)/libuntrained.a
	$(LINK) $(LIBRARY_LIBS)

$(CPU_TOOLS)/trainer/reranker: $(BUILD)/core/cpu/weights/fast.o

# Another commit's expert, built from the history with the same compiler and flags.
$(CPU_TOOLS)/arena/rival-%.so: tests/tools/arena/rival.c tests/tools/arena/rival.h
	@rm -rf $(basename $@) && mkdir -p $(basename $@)
	git archive $* core $$(git ls-tree -r --name-only $* bot | grep /engine_position) | \
	    tar -x -C $(basename $@)
	$(CC) -std=c17 -I$(basename $@) -I. $(HARDENING) $(CFLAGS) -fPIC -fvisibility=hidden -shared \
	    $< $$(find $(basename $@) -name '*.c') -lm -o $@

.PHONY: train $(NETWORKS:%=train-%) arena arena-release arena-more arena-games bench bench-solver \
    fit-luck measure-reasons measure-luck

# One at a time, since the reranker is learned on top of the fast network.
train:
	@for network in $(NETWORKS); do $(MAKE) --no-print-directory train-$$network || exit; done

$(NETWORKS:%=train-%): train-%: $(CPU_TOOLS)/trainer/%
	$< $(TRAIN_STEPS) > $(BUILD)/weights-$*.c
	mv $(BUILD)/weights-$*.c core/cpu/weights/$*.c

# The headline figures: a quarter of an hour.
arena: $(ARENA)
	@$< expert doubles
	@$< expert pimc --deals 1000

# Against the commit that RIVAL names, or else RELEASE_COMMIT: 25 minutes.
arena-release: $(ARENA)
	@$(MAKE) --no-print-directory -s $(RIVAL_LIBRARY)
	@$< expert rival --rival $(RIVAL_LIBRARY) --deals 3000 --seed 2

# The rest of the partnership and draw games: about half an hour.
arena-more: $(ARENA)
	@for rules in partnership latin all-pips six-love draw 'draw 100'; do \
	    $< normal easy --rules "$$rules" --deals 5000 && \
	    $< expert normal --rules "$$rules" --deals 500 --samples 200 || exit; \
	done
	@for rules in draw 'draw 100'; do \
	    $< normal easy --rules "$$rules" --seats 3 --deals 5000 && \
	    $< expert normal --rules "$$rules" --seats 3 --deals 500 --samples 200 || exit; \
	done
	@$< expert scoreless --matches --samples 100
	@$< expert scoreless --matches --samples 100 --rules 30 --deals 4000
	@$< expert scoreless --matches --samples 100 --rules 1 --deals 10000
	@for rival in normal heaviest random; do $< expert $$rival --deals 800 || exit; done
	@$< expert+random doubles --deals 800
	@for team in normal+random doubles+random normal easy; do \
	    $< $$team doubles --deals 5000 || exit; \
	done

# For each table: its seats, and the deals that the expert plays against normal, greedy and ismcts.
ARENA_TABLES := block,2,300,200,600 block,3,60,30,900 block,4,150,60,900 fives,2,120,50,650 \
    fives,3,120,50,170 fives,4,100,50,1000 dominican,4,60,30,60

# Block, All Fives and the bonuses: about an hour.
arena-games: $(ARENA)
	@for row in $(ARENA_TABLES); do \
	    set -- $$(echo $$row | tr , ' '); play="$< --free-leads --rules $$1 --seats $$2"; \
	    $$play normal easy --deals 5000 && $$play normal greedy --deals 5000 && \
	    $$play expert normal --deals $$3 && $$play expert greedy --deals $$4 && \
	    $$play expert ismcts --deals $$5 || exit; \
	done

bench: bench-solver

bench-solver: $(MEASURE)/solver
	$<

fit-luck: $(MEASURE)/ladder
	@$<

measure-reasons: $(MEASURE)/reasons
	@$< partnership 4 40 normal
	@$< partnership 4 40 easy
	@$< dominican 4 12 normal
	@$< 'draw 100' 2 20 normal
	@$< block 2 20 normal
	@$< fives 2 12 normal

measure-luck: $(MEASURE)/luck
	@$<
	@$< latin
	@$< all-pips
