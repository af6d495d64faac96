# Programs that make files which are kept in the repository.

$(BUILD)/tests/tools/screenshot: $(BUILD)/tests/tools/%: $(BUILD)/tests/tools/%.o $(BUILD)/libsupport.a $(ARCHIVES)
	$(LINK) $(TEST_LIBS) $(LIBRARY_LIBS)

.PHONY: screenshot
screenshot: $(BUILD)/tests/tools/screenshot
	$< >docs/table.svg
