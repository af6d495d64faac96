# `make` builds build/dominobot. README.md lists the other targets.

VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings
LIBRARIES := libcurl libcjson sqlite3 glib-2.0 inih libsystemd pangocairo libpng libmicrohttpd \
             uchardet

# Looked up on first use, since `make run` may have to install them before that.
LIBRARY_CFLAGS = $(eval LIBRARY_CFLAGS := \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES))))$(LIBRARY_CFLAGS)
LIBRARY_LIBS = $(eval LIBRARY_LIBS := $(shell pkg-config --libs $(LIBRARIES)) -lcsv -lm)$(LIBRARY_LIBS)

# Each is used where the compiler and the linker take it. FORTIFY needs optimised code, hides
# faults from the sanitizers, and may already be set by the caller or the compiler.
supported = $(foreach flag,$(1),$(shell echo 'int main(void){return 0;}' | \
    $(CC) -Werror $(flag) -x c - -o /dev/null 2>/dev/null && echo '$(flag)'))
FORTIFY = $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null | \
    awk '/_FORTIFY_SOURCE/ {set = 1} /__OPTIMIZE__/ {fit = 1} END {if (fit && !set) print "-D_FORTIFY_SOURCE=2"}')
HARDENING = $(eval HARDENING := $(call supported,-fPIE -fstack-protector-strong \
    -fstack-clash-protection) $(if $(findstring -fsanitize,$(CFLAGS)),,$(FORTIFY)))$(HARDENING)
RELRO := -Wl,-z,relro,-z,now
LINK_HARDENING = $(eval LINK_HARDENING := $$(call supported,-pie $$(RELRO)))$(LINK_HARDENING)

LANGUAGE_FLAGS := -std=c17 -I. $(WARNINGS)
HOST_FLAGS = -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DDOMINOBOT_VERSION='"$(VERSION)"' $(LIBRARY_CFLAGS)
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(HOST_FLAGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(LINK_HARDENING) $(CFLAGS) $(LDFLAGS) $^ -o $@

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
CORE := $(call objects,$(wildcard core/*.c core/*/*.c core/*/*/*.c))
HOST := $(call objects,$(sort $(shell find storage bot/*/ -name '*.c')))
ARCHIVES := $(BUILD)/libbot.a $(BUILD)/libcore.a

# For a make inside make: every core, unless the caller has chosen, and no mixed-up output.
PARALLEL = --no-print-directory --output-sync $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

PACKAGES := $(addprefix packages-,build build-test build-test-lint build-deb build-test-coverage)

# Other .mk files add prerequisites to test, lint and bench.
.PHONY: all run test lint bench example clean $(PACKAGES)
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/dominobot

$(BUILD)/dominobot: $(BUILD)/bot/main.o $(ARCHIVES)
	$(LINK) $(LIBRARY_LIBS)

$(BUILD)/libcore.a: $(CORE)
$(BUILD)/libbot.a: $(HOST)
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

# The core is plain C17: it sees no library and no system extension.
$(CORE): HOST_FLAGS :=

$(BUILD)/%.o: %.c | $(if $(filter test,$(MAKECMDGOALS)),packages-build-test)
	@mkdir -p $(@D)
	$(COMPILE)

run: packages-build
	@$(MAKE) $(PARALLEL) -s all
	@$(BUILD)/dominobot check --has-token; case $$? in \
	0) exec $(BUILD)/dominobot run ;; \
	1) printf '%s\n' '' 'No Telegram token is set. To play in your group:' \
	       '  1. Send /newbot to @BotFather on Telegram, and copy the token it gives you.' \
	       '  2. Run `$(BUILD)/dominobot setup` and paste it, then `make run` again.' ''; \
	   if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] && [ -t 0 ]; then \
	       printf 'Meanwhile, play with real tiles in your browser? [Y/n] '; read -r answer; \
	       case $$answer in [Nn]*) ;; *) exec $(BUILD)/dominobot play --web ;; esac; \
	   fi; \
	   printf '%s\n' 'Meanwhile, here is the game in this terminal.' ''; \
	   exec $(BUILD)/dominobot play ;; \
	*) exit 1 ;; \
	esac

# Named here, ahead of the included files, so that the packages come first.
test: packages-build-test
lint: packages-build-test-lint

$(PACKAGES): packages-%:
	@config/packages.sh $(subst -, ,$*)

example:
	@$(MAKE) $(PARALLEL) -s all
	$(BUILD)/dominobot simulate --rules draw --players Alice,Bob

clean:
	rm -rf $(BUILD)

include $(wildcard bot/*/*.mk config/*.mk tests/*.mk tests/*/*.mk)
-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
