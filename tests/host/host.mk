# `make test-host` boots the package under a real systemd, and `make test-arm` runs the unit tests
# for ARM. Both download a part of Debian into .cache/ at first, so they stay out of CI.

MACHINE := .cache/host/image
# The release that the package is installed over, and its commit.
RELEASE_COMMIT := 99dd9bb
RELEASE := .cache/host/$(RELEASE_COMMIT)

.PHONY: test-host test-arm test-arm64 test-armhf packages-host packages-arm

packages-host packages-arm: packages-%:
	@config/packages.sh build $*

$(MACHINE)/disk: tests/host/image.sh | packages-host
	@echo "Making the machine's disk."
	@PATH="$$PATH:/usr/sbin" $< $(MACHINE)

$(RELEASE)/built: | packages-build-deb
	@rm -rf $(RELEASE) && mkdir -p $(RELEASE)
	git archive $(RELEASE_COMMIT) | tar -x -C $(RELEASE)
	$(MAKE) -C $(RELEASE) deb BUILD=build
	@touch $@

# ONLY keeps the tests whose names hold a word. DEB tries another package in place of this one.
# This one is built after the release, since a package's version has the time of its making.
test-host: $(MACHINE)/disk $(RELEASE)/built | packages-host
	$(if $(DEB),,+@$(MAKE) -s deb)
	@PATH="$$PATH:/usr/sbin" PYTHONDONTWRITEBYTECODE=1 MACHINE=$(MACHINE) \
	    DEB="$$(echo $(or $(DEB),$(BUILD)/dominobot_*.deb))" \
	    RELEASE_DEB="$$(echo $(RELEASE)/build/dominobot_*.deb)" \
	    python3 -m unittest discover -v -s tests/host $(addprefix -k ,$(ONLY))

TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
EMULATOR_arm64 := qemu-aarch64
EMULATOR_armhf := qemu-arm

.cache/%/usr: tests/host/sysroot.sh | packages-arm
	$< $* .cache/$*
	@touch $@

test-arm: test-arm64 test-armhf

test-arm64 test-armhf: test-%: .cache/%/usr | packages-arm
	@root='$(abspath .cache/$*)'; libraries="$$root/usr/lib/$(TRIPLET_$*)"; \
	PKG_CONFIG_SYSROOT_DIR="$$root" PKG_CONFIG_LIBDIR="$$libraries/pkgconfig:$$root/usr/share/pkgconfig" \
	$(MAKE) $(PARALLEL) -s --keep-going emulated-unit BUILD=$(BUILD)/$* AR=$(TRIPLET_$*)-ar \
	    CC="$(TRIPLET_$*)-gcc --sysroot=$$root" CFLAGS='-O2 -Werror' \
	    LDFLAGS="-Wl,-rpath-link,$$libraries:$$root/lib/$(TRIPLET_$*)" \
	    EMULATOR="$(EMULATOR_$*) -L $$root"
	@echo "The unit tests pass on $*."

# Only for the rule above.
.PHONY: emulated-unit
emulated-unit: all $(patsubst %.c,$(BUILD)/%.emulated,$(wildcard tests/unit/*_test.c))

%_test.emulated: %_test
	@$(TEST_ENVIRONMENT) $(EMULATOR) $<
