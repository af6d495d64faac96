# The touch table's page: its tests with and without a browser, its linters, its benchmark and its picture.

NODE_TOOLS := tests/browser/node_modules/.bin
# The one that has the system's Selenium.
BROWSER_PYTHON ?= /usr/bin/python3
WITH_BROWSER = $(TEST_ENVIRONMENT) DOMINOBOT_BINARY='$(abspath $(BUILD)/dominobot)' \
    PYTHONPATH=tests/integration $(BROWSER_PYTHON)

.PHONY: browser packages-browser lint-page bench-page screenshot-page

# Where the browsers are not to be had, the tests say that they are skipped.
packages-browser:
	@config/packages.sh browser || true

browser: all packages-browser
	@! command -v node >/dev/null || node --test-reporter=dot tests/browser/logic.test.js
	@$(WITH_BROWSER) tests/browser/run.py $(ONLY)

bench: bench-page
bench-page: all packages-browser
	@$(WITH_BROWSER) -u tests/browser/bench.py

screenshot: screenshot-page
screenshot-page: all
	@config/packages.sh browser screenshot
	@$(WITH_BROWSER) tests/browser/screenshot.py $(BUILD)/touch-table.png
	pngquant --force --strip --speed 1 --output docs/touch-table.png $(BUILD)/touch-table.png

lint: lint-page
lint-page: $(NODE_TOOLS)/tsc
	$(NODE_TOOLS)/tsc --project tests/browser
	$(NODE_TOOLS)/eslint --config tests/browser/eslint.config.js bot/web/page tests/browser/*.test.js

$(NODE_TOOLS)/tsc: tests/browser/package-lock.json | packages-build-test-lint
	cd tests/browser && npm ci --silent
	@touch $@
