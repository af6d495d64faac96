# `make install`, `uninstall`, `deb` and `dist`.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/dominobot
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
UNITDIR ?= $(PREFIX)/lib/systemd/system

UNITS := $(notdir $(wildcard systemd/*.service systemd/*.timer))
DOCS := $(wildcard README.md docs/*.md docs/*.svg docs/*.png) config/dominobot.conf

.PHONY: install uninstall deb dist

# It prints VERSION.
$(BUILD)/bot/main.o: Makefile

# Neither target touches a settings file, a token or a database.
install: all
	install -Dm755 $(BUILD)/dominobot '$(DESTDIR)$(BINDIR)/dominobot'
	install -Dm644 docs/dominobot.1 '$(DESTDIR)$(MANDIR)/man1/dominobot.1'
	install -Dm644 config/completion.sh '$(DESTDIR)$(COMPLETIONDIR)/dominobot'
	for file in $(DOCS); do install -Dm644 $$file '$(DESTDIR)$(DOCDIR)'/$${file#config/} || exit; done
	install -Dm644 -t '$(DESTDIR)$(UNITDIR)' $(addprefix systemd/,$(UNITS))
	cd '$(DESTDIR)$(UNITDIR)' && sed -i 's|=/usr/bin/dominobot|="$(BINDIR)/dominobot"|' $(UNITS)

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/dominobot' '$(DESTDIR)$(MANDIR)/man1/dominobot.1'
	rm -f '$(DESTDIR)$(COMPLETIONDIR)/dominobot'
	rm -f $(foreach unit,$(UNITS),'$(DESTDIR)$(UNITDIR)/$(unit)')
	rm -f $(foreach file,$(DOCS:config/%=%),'$(DESTDIR)$(DOCDIR)/$(file)')
	-rmdir '$(DESTDIR)$(DOCDIR)/docs' '$(DESTDIR)$(DOCDIR)'

# The distribution's own flags harden the packaged binary. Older packages go, so that
# build/dominobot_*.deb names one file.
deb: packages-build-deb
	@rm -rf $(BUILD)/deb/debian $(BUILD)/dominobot_*.deb
	@export DEB_BUILD_MAINT_OPTIONS=hardening=+all; eval "$$(dpkg-buildflags --export=sh)"; \
	$(MAKE) $(PARALLEL) -s install BUILD=$(BUILD)/deb PREFIX=/usr \
	    DESTDIR='$(abspath $(BUILD))/deb/debian/dominobot'
	@config/debian/build.sh $(VERSION) $(BUILD)/deb $(BUILD)

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=dominobot-$(VERSION)/ -o $(BUILD)/dominobot-$(VERSION).tar.gz HEAD
