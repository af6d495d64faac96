# The touch table's page, compiled into the program.

# What a table needs is sent as one sheet, which saves a wave of requests.
FIRST_STYLES := $(addprefix bot/web/page/,room.css tiles.css cards.css)
PAGE_FILES := $(BUILD)/page/style.css \
    $(filter-out $(FIRST_STYLES),$(sort $(wildcard $(addprefix bot/web/page/*.,css js))))

$(BUILD)/page/style.css: $(FIRST_STYLES)
	@mkdir -p $(@D)
	cat $^ >$@

$(BUILD)/page_files.c: bot/web/files_to_c.sh bot/web/page/index.html bot/web/page $(PAGE_FILES)
	$< bot/web/page/index.html $(PAGE_FILES) >$@

$(BUILD)/page_files.o: $(BUILD)/page_files.c
	$(COMPILE)

$(BUILD)/libbot.a: $(BUILD)/page_files.o
