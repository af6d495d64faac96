# Programs that show the screens, and that make files which are kept in the repository.

TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/tools/*.c))

$(TOOLS): %: %.o $(BUILD)/libsupport.a $(ARCHIVES)
	$(LINK) $(TEST_LIBS) $(LIBRARY_LIBS)

.PHONY: screens screenshot sample-database

screens: $(BUILD)/tests/tools/print_screens
	@$< $(IN)

screenshot: $(BUILD)/tests/tools/screenshot
	$< >docs/table.svg

# It refuses to replace the sample of a format that has one.
sample-database: $(BUILD)/tests/tools/sample_database
	$< tests/releases
