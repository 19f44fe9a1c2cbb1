# make             build the release program
# make run         play; pass flags as ARGS="mancala --stones 4"
# make web         build the site for a browser in target/web/
# make serve       serve that on localhost; takes PORT
# make test        run every test
# make bench       run the benchmarks
# make pictures    draw the shelf's pictures, the golden frames and the README's pictures again
# make install     install under PREFIX, staged in DESTDIR if that is set
# make uninstall
# make deb         build a Debian package in target/
#
# Each first installs the system packages that it lacks, and says so.

PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

need := assets/packaging/system-packages
program := $(CARGO_TARGET_DIR)/release/pithead
generated := $(CARGO_TARGET_DIR)/release/generated
sources := Cargo.toml Cargo.lock $(shell find src assets -type f)
root = $(DESTDIR)$(PREFIX)

.PHONY: all run test bench pictures install uninstall deb

# A target with a file, so that `make && sudo make install` needs no Rust for root.
all: $(generated)/pithead.1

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
		--no-default-features --features web --target $(wasm) --target-dir $(web_build)
	assets/web/build $(web_build)/$(wasm)/web/pithead.wasm $(CARGO_TARGET_DIR)/web

serve: web
	@$(need) serve
	python3 -m http.server $(PORT) --bind 127.0.0.1 --directory $(CARGO_TARGET_DIR)/web

test:
	@$(need) build window
	$(CARGO) test --locked

bench:
	@$(need) build window bench
	$(CARGO) bench --locked
	$(CARGO) run --release --manifest-path benches/mines/Cargo.toml --example race

# The shelf's pictures are compiled in, so each step needs the one before it.
pictures:
	@$(need) build
	UPDATE_GOLDEN=1 $(CARGO) test --locked --test shelf
	UPDATE_GOLDEN=1 $(CARGO) test --locked --test scripts
	$(MAKE) all
	docs/pictures/make $(program)

# The desktop entry and the unit name the program by its full path, since PREFIX may not be on PATH.
install: all
	install -Dm755 $(program) "$(root)/bin/pithead"
	install -Dm644 assets/icon.png "$(root)/share/icons/hicolor/128x128/apps/pithead.png"
	install -Dm644 -t "$(root)/share/man/man1" $(generated)/*.1
	install -Dm644 $(generated)/pithead.bash "$(root)/share/bash-completion/completions/pithead"
	install -Dm644 -t "$(root)/share/fish/vendor_completions.d" $(generated)/pithead.fish
	install -Dm644 -t "$(root)/share/zsh/site-functions" $(generated)/_pithead
	install -Dm644 -t "$(root)/share/doc/pithead" README.md assets/settings.toml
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
