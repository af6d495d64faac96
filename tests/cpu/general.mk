# The trainer and the arena of the CPU player for Block, All Fives and the bonuses
# (docs/cpu-games.md).

DUEL := $(BUILD)/tests/cpu/duel

$(DUEL): $(call objects,$(patsubst %,tests/cpu/%.c,duel ismcts players)) $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

$(BUILD)/tests/cpu/train_instincts: $(call objects,tests/cpu/train_instincts.c) $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

.PHONY: arena-games train-instincts

train-instincts: $(BUILD)/tests/cpu/train_instincts
	$< $(TRAIN_STEPS) > $(BUILD)/instinct_weights.c
	mv $(BUILD)/instinct_weights.c core/cpu/instinct_weights.c

# For each table: the deals that the expert plays against normal, greedy and ismcts.
DUELS := block,2,300,200,600 block,3,60,30,180 block,4,150,60,300 fives,2,120,50,650 \
    fives,3,120,50,170 fives,4,100,50,150 dominican,4,60,30,60

# The table of docs/cpu-games.md: about twenty-five minutes.
arena-games: $(DUEL)
	@for row in $(DUELS); do \
	    set -- $$(echo $$row | tr , ' '); \
	    $< $$1 $$2 normal easy --deals 5000 && $< $$1 $$2 normal greedy --deals 5000 && \
	    $< $$1 $$2 expert normal --deals $$3 && $< $$1 $$2 expert greedy --deals $$4 && \
	    $< $$1 $$2 expert ismcts --deals $$5 || exit; \
	done
