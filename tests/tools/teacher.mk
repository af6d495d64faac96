# The programs behind the figures of the daily puzzle, and of "How well did I play?".

$(MEASURE)/puzzles $(MEASURE)/grades: %: %.o $(BUILD)/libcore.a
	$(LINK) $(LIBRARY_LIBS)

.PHONY: bench-puzzles measure-grades

bench: bench-puzzles
bench-puzzles: $(MEASURE)/puzzles
	@$< 3650

measure-grades: $(MEASURE)/grades
	@$<
