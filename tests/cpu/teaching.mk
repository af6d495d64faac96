# The figures of docs/teaching.md.

TEACHING_TOOLS := $(BUILD)/tests/cpu/measure_reasons $(BUILD)/tests/cpu/measure_luck

$(TEACHING_TOOLS): %: %.o $(BUILD)/tests/support/recount.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

.PHONY: measure-reasons measure-luck

measure-reasons: $(BUILD)/tests/cpu/measure_reasons
	@$< partnership 4 150
	@$< six-love 4 25
	@$< 'draw 100' 2 25

measure-luck: $(BUILD)/tests/cpu/measure_luck
	@$<
