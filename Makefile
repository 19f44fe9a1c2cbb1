# make             build the release program, and on a Mac target/Pithead.app
# make run         play; pass flags as ARGS="mancala --stones 4"
# make web         build the site for a browser in target/web/
# make serve       serve that on localhost; takes PORT
# make test        run every test
# make bench       run the benchmarks
# make pictures    draw the shelf's pictures, the golden frames and the README's pictures again
# make kalah-networks  train the Mancala engine's networks again
# make kalah-book  solve the Mancala master's book again, in 5 GB of memory
# make install     install under PREFIX, staged in DESTDIR if that is set
# make uninstall
# make deb         build a Debian package in target/
# make dist        build every system's package in target/dist/; takes PROFILE
# make proofs      the slow tests: those packages under Wine and QEMU, Wayland, sdl2-compat, and make browsers
# make browsers    play the site in Firefox and WebKitGTK
# make notices     write the third-party notices again, after a change to Cargo.lock
#
# Each first installs the system packages that it lacks, and says so.

PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
PROFILE ?= release

need := assets/packaging/system-packages
program := $(CARGO_TARGET_DIR)/release/pithead
generated := $(CARGO_TARGET_DIR)/release/generated
sources := Cargo.toml Cargo.lock $(shell find src assets -type f)
root = $(DESTDIR)$(PREFIX)
app := $(CARGO_TARGET_DIR)/Pithead.app
dist := $(CARGO_TARGET_DIR)/dist
work := $(CARGO_TARGET_DIR)/dist-work
systems := linux-x86_64 linux-aarch64 windows-x86_64

.PHONY: all run test bench pictures kalah-networks kalah-book install stage uninstall deb dist proofs browsers notices

# A target with a file, so that `make && sudo make install` needs no Rust for root.
all: $(generated)/pithead.1

ifeq ($(shell uname),Darwin)
all: $(app)/Contents/Info.plist
endif

$(app)/Contents/Info.plist: $(program)
	assets/packaging/macos/make-app $(program) $(app)

$(program): $(sources)
	@$(need) build
	$(CARGO) build --locked --release
	@touch $@

$(generated)/pithead.1: $(program)
	rm -rf $(generated)
	$(program) generate $(generated)

run:
	@$(need) build
	$(CARGO) run --locked --release -- $(ARGS)

.PHONY: web serve
PORT ?= 8000
wasm := wasm32-unknown-unknown
web_build := $(CARGO_TARGET_DIR)/web-build

web:
	@$(need) web
	assets/web/with-target $(CARGO) rustc --locked --lib --crate-type cdylib --profile web \
		--no-default-features --features web --target $(wasm) --target-dir $(web_build) \
		--config 'target.$(wasm).rustflags=["-Ctarget-feature=+simd128"]'
	assets/web/build $(web_build)/$(wasm)/web/pithead.wasm $(CARGO_TARGET_DIR)/web
	cp assets/packaging/NOTICES.txt $(CARGO_TARGET_DIR)/web/

serve: web
	@$(need) serve
	python3 -m http.server $(PORT) --bind 127.0.0.1 --directory $(CARGO_TARGET_DIR)/web

test:
	@$(need) build window
	$(CARGO) test --locked --features web

bench:
	@$(need) build window bench
	$(CARGO) bench --locked
	$(CARGO) run --release --manifest-path benches/mines/Cargo.toml --example race

# The shelf's pictures are compiled in, so each step needs the one before it.
pictures:
	@$(need) build
	UPDATE_GOLDEN=1 $(CARGO) test --locked --test program shelf::
	UPDATE_GOLDEN=1 $(CARGO) test --locked --test program scripts::
	$(MAKE) all
	docs/pictures/make $(program)

kalah-generate = $(CARGO) run --locked --release --features generate --example kalah-generate --

kalah-networks:
	@$(need) build
	$(kalah-generate) ordering
	$(kalah-generate) evaluation

kalah-book:
	@$(need) build
	$(kalah-generate) book empty-capture
	$(kalah-generate) book no-empty-capture

install: all
	@$(MAKE) --no-print-directory stage

# The desktop entry and the unit name the program by its full path, since PREFIX may not be on PATH.
stage:
	install -Dm755 $(program) "$(root)/bin/pithead"
	install -Dm644 assets/icon.png "$(root)/share/icons/hicolor/128x128/apps/pithead.png"
	install -Dm644 -t "$(root)/share/man/man1" $(generated)/*.1
	install -Dm644 $(generated)/pithead.bash "$(root)/share/bash-completion/completions/pithead"
	install -Dm644 -t "$(root)/share/fish/vendor_completions.d" $(generated)/pithead.fish
	install -Dm644 -t "$(root)/share/zsh/site-functions" $(generated)/_pithead
	install -Dm644 -t "$(root)/share/doc/pithead" README.md $(generated)/settings.toml assets/packaging/NOTICES.txt
	install -Dm644 -t "$(root)/share/doc/pithead/docs" docs/*.md
	install -Dm644 -t "$(root)/share/doc/pithead/docs/pictures" docs/pictures/*.png docs/pictures/*.gif
	sed 's|^Exec=pithead|Exec="$(PREFIX)/bin/pithead"|' assets/packaging/pithead.desktop \
		| install -Dm644 /dev/stdin "$(root)/share/applications/pithead.desktop"
	sed 's|^ExecStart=[^ ]*pithead|ExecStart="$(PREFIX)/bin/pithead"|' assets/packaging/pithead-kiosk.service \
		| install -Dm644 /dev/stdin "$(root)/lib/systemd/system/pithead-kiosk.service"

uninstall:
	rm -f "$(root)/bin/pithead"
	rm -f "$(root)/share/icons/hicolor/128x128/apps/pithead.png"
	rm -f "$(root)/share/man/man1/pithead.1" "$(root)/share/man/man1/"pithead-*.1
	rm -f "$(root)/share/bash-completion/completions/pithead"
	rm -f "$(root)/share/fish/vendor_completions.d/pithead.fish"
	rm -f "$(root)/share/zsh/site-functions/_pithead"
	rm -rf "$(root)/share/doc/pithead"
	rm -f "$(root)/share/applications/pithead.desktop"
	rm -f "$(root)/lib/systemd/system/pithead-kiosk.service"

deb: all
	@$(need) deb
	rm -rf $(CARGO_TARGET_DIR)/deb
	$(MAKE) install PREFIX=/usr DESTDIR=$(CARGO_TARGET_DIR)/deb/debian/pithead
	assets/packaging/make-deb $(CARGO_TARGET_DIR)/deb $(CARGO_TARGET_DIR)

notices:
	@$(need) notices
	assets/packaging/make-notices >assets/packaging/NOTICES.new
	mv assets/packaging/NOTICES.new assets/packaging/NOTICES.txt

$(work)/zig/bin/cargo-zigbuild:
	@$(need) dist
	python3 -m venv $(work)/zig
	$(work)/zig/bin/pip install --quiet cargo-zigbuild==0.24.1 ziglang==0.17.1

# Debian's SDL with all that it needs, unpacked: to link with, and to run with under QEMU.
$(work)/linux-x86_64/root: architecture := amd64
$(work)/linux-aarch64/root: architecture := arm64
$(work)/%/root:
	@$(need) dist
	rm -rf $@.part && mkdir -p $@.part
	mmdebstrap --variant=extract --arch=$(architecture) --include=libsdl2-2.0-0 --format=tar bookworm \
		| tar -x --exclude=./dev -C $@.part
	test -d $@.part/usr/lib && mv $@.part $@

dist: $(work)/zig/bin/cargo-zigbuild $(work)/linux-x86_64/root $(work)/linux-aarch64/root
	@$(need) build dist
	for system in $(systems); do assets/packaging/cross-build $(work) $(PROFILE) $$system || exit; done
	assets/packaging/make-dist $(work) $(dist)

# SDL2 as a layer over SDL3, which is how Arch, Fedora and Homebrew ship it.
$(work)/sdl2-compat/lib:
	micromamba create -y -p $(abspath $(@D)) -c conda-forge sdl2=2.32.56

$(work)/geckodriver/bin:
	micromamba create -y -p $(abspath $(@D)) -c conda-forge geckodriver

# The desktop's program reads the files that the browsers store.
browsers: web $(work)/geckodriver/bin
	@$(need) build browser browsers
	$(CARGO) build --locked --features web
	npm ci --prefix tests/web --no-audit --no-fund
	GECKODRIVER="$(abspath $(work))/geckodriver/bin/geckodriver" xvfb-run -a node --test tests/web/others.test.js

proofs: dist browsers $(work)/sdl2-compat/lib
	@$(need) window proofs
	tests/packages/unpack $(work) $(dist)
	for system in $(systems); do \
		PITHEAD="$(abspath $(work))/run/$$system" $(CARGO) test --locked --test program scripts:: || exit; \
	done
	PITHEAD_DIST="$(dist)" PITHEAD_WORK="$(work)" $(CARGO) test --locked --test packages -- --test-threads=1
	PITHEAD_SDL2_COMPAT="$(abspath $(work))/sdl2-compat/lib" $(CARGO) test --locked --test systems
