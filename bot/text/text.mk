# The catalogues: compiled into the program, and checked against the code.

CATALOGUES := $(sort $(wildcard bot/text/po/*.po))

$(BUILD)/languages.c: bot/text/po_to_c.awk bot/text/po $(CATALOGUES)
	@mkdir -p $(@D)
	awk -f $< $(CATALOGUES) </dev/null >$@

$(BUILD)/languages.o: $(BUILD)/languages.c
	$(COMPILE)

$(BUILD)/libbot.a: $(BUILD)/languages.o

$(BUILD)/dominobot.pot: $(sort $(shell find bot -name '*.c'))
	@mkdir -p $(@D)
	@xgettext --from-code=UTF-8 --keyword= --keyword=tr:2 --keyword=trn:2,3 --keyword=N_ \
	    --add-comments=Translators: --add-location=file --package-name=dominobot -o $@ $^

.PHONY: catalogues lint-catalogues

# Brings each catalogue into line with the code, leaving new text to be translated.
catalogues: $(BUILD)/dominobot.pot
	for po in $(CATALOGUES); do \
	    msgmerge --quiet --update --backup=none --no-fuzzy-matching --no-location --no-wrap $$po $< && \
	    msgattrib --no-obsolete --no-wrap -o $$po $$po || exit; done

lint: lint-catalogues
lint-catalogues: $(BUILD)/dominobot.pot
	for po in $(CATALOGUES); do msgcmp $$po $< && \
	    msgmerge --quiet $$po $< | msgfmt --check -o /dev/null - || exit; done
