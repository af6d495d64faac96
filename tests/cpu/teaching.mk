# The figures of docs/teaching.md.

TEACHING_TOOLS := $(BUILD)/tests/cpu/measure_reasons $(BUILD)/tests/cpu/measure_luck

$(TEACHING_TOOLS): %: %.o $(BUILD)/tests/support/recount.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

.PHONY: measure-reasons measure-luck

measure-reasons: $(BUILD)/tests/cpu/measure_reasons
	@$< partnership 4 40 normal
	@$< partnership 4 40 easy
	@$< dominican 4 12 normal
	@$< 'draw 100' 2 20 normal
	@$< block 2 20 normal
	@$< fives 2 12 normal

measure-luck: $(BUILD)/tests/cpu/measure_luck
	@$<
	@$< latin
	@$< all-pips
