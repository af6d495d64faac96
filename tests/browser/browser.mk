# The touch table's page: its linters.

NODE_TOOLS := tests/browser/node_modules/.bin

.PHONY: lint-page

lint: lint-page
lint-page: $(NODE_TOOLS)/tsc
	$(NODE_TOOLS)/tsc --project tests/browser
	$(NODE_TOOLS)/eslint --config tests/browser/eslint.config.js bot/web/page

$(NODE_TOOLS)/tsc: tests/browser/package-lock.json | packages-build-test-lint
	cd tests/browser && npm ci --silent
	@touch $@
