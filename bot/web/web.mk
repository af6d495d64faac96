# The touch table's page, compiled into the program.

PAGE_FILES := $(sort $(wildcard $(addprefix bot/web/page/*.,html css js svg)))

$(BUILD)/page_files.c: bot/web/files_to_c.sh $(wildcard bot/web/page) $(PAGE_FILES)
	@mkdir -p $(@D)
	$< $(PAGE_FILES) >$@

$(BUILD)/page_files.o: $(BUILD)/page_files.c
	$(COMPILE)

$(BUILD)/libbot.a: $(BUILD)/page_files.o
