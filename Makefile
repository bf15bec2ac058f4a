# A short front for CMake. `make help` lists the targets.
BUILD ?= build
FUZZ_SECONDS ?= 60
FUZZ_CALLS ?= 100000
PREFIX ?= /usr/local
# Not every shell expands a ~ that follows PREFIX=.
PLACE = $(PREFIX:~/%=$(HOME)/%)
PREPARE = cmake -G Ninja -S . --log-level=WARNING

.PHONY: all play test sanitize fuzz lint format bench book install uninstall package clean help

all: ## Build the program, build/scorch
	@tools/install-packages build
	@test -f $(BUILD)/build.ninja || $(PREPARE) -B $(BUILD)
	@cmake --build $(BUILD) --target scorch

play: all ## Play lesson 11
	@tools/play $(BUILD)

test: ## Run the tests
	@tools/install-packages build test book package
	@$(PREPARE) -B $(BUILD) -DSCORCH_TESTS=ON $(OPTIONS)
	@cmake --build $(BUILD)
	@ctest --test-dir $(BUILD) --output-on-failure --no-tests=error --parallel $$(nproc)

sanitize: ## Run the tests under AddressSanitizer and UBSan
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize OPTIONS=-DSCORCH_SANITIZE=ON

fuzz: ## Fuzz each parser for FUZZ_SECONDS, and make FUZZ_CALLS random calls of each front end
	@tools/install-packages build test
	@$(PREPARE) -B $(BUILD)/sanitize -DSCORCH_TESTS=ON -DSCORCH_SANITIZE=ON
	@cmake --build $(BUILD)/sanitize --target scorch fuzz
	@SCORCH=$(abspath $(BUILD))/sanitize/scorch FUZZ_SECONDS=$(FUZZ_SECONDS) FUZZ_CALLS=$(FUZZ_CALLS) \
		luajit $$(command -v busted) --lpath='tests/?.lua' $(ONLY:%=--tags=%) tests/fuzz

lint: ## Check the layering, and run clang-format, clang-tidy and luacheck
	@tools/install-packages build test lint
	@$(PREPARE) -B $(BUILD) -DSCORCH_TESTS=ON
	@cmake --build $(BUILD) --target bindings
	@tools/lint $(BUILD)

format: ## Lay out the C code
	@tools/install-packages lint
	@find src tests bench -name '*.[ch]' -o -name '*.cpp' | xargs clang-format -i

bench: all ## Time Scorch beside its peers
	@tools/install-packages bench
	@cmake --build $(BUILD) --target bare_heap
	@luajit bench/run.lua $(BUILD)/scorch

book: all ## Build the book and the reference, build/book/index.html
	@tools/install-packages book
	@cmake --build $(BUILD) --target book

install: all ## Install in PREFIX, under DESTDIR; with the book, if that has been built
	@cmake --build $(BUILD) --target described
	@DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PLACE)" --strip >/dev/null
	@echo "Installed $(DESTDIR)$(PLACE)/bin/scorch"

uninstall: ## Remove it from there
	@cd "$(DESTDIR)$(PLACE)" && rm -rf bin/scorch share/scorch share/doc/scorch share/man/man1/scorch.1 \
		share/bash-completion/completions/scorch share/zsh/site-functions/_scorch \
		share/fish/vendor_completions.d/scorch.fish share/applications/scorch.desktop \
		share/icons/hicolor/scalable/apps/scorch.svg share/mime/packages/scorch.xml

package: book ## Make a Debian package, build/scorch_VERSION_ARCHITECTURE.deb
	@tools/install-packages package
	@cmake --build $(BUILD) --target described
	@tools/install/package $(BUILD)

clean: ## Remove what was built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 16
