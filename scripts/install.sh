# Installs missing tools for ./run. All but system packages go to a cache outside the checkout.

RUST=1.96.0
TRUNK=0.21.14
# The download's size depends on it.
BINARYEN=121
ICEPOOL=2.1.3
CACHE=${LADY_LUCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lady-luck}

have() { command -v "$1" >/dev/null; }
installing() { echo "Installing $*…" >&2; }
fail() {
  echo "$*" >&2
  exit 1
}

# conda_env NAME PACKAGE…: puts a conda-forge environment on PATH. The marker tells a whole one from a broken install.
conda_env() {
  local home=$CACHE/$1
  if [ ! -f "$home/.ready" ]; then
    installing "${*:2} from conda-forge into $home"
    rm -rf "$home"
    micromamba create --yes --quiet --prefix "$home" --override-channels --channel conda-forge "${@:2}"
    touch "$home/.ready"
  fi
  PATH=$home/bin:$PATH
}

# on_path FOLDER PROGRAM: whether the folder holds the program, and it runs here.
on_path() {
  local found
  found=$(find "$1" -type f -name "$2" 2>/dev/null | head -1)
  [ -n "$found" ] && "$found" --version >/dev/null 2>&1 && PATH=$(dirname "$found"):$PATH
}

# prebuilt FOLDER PROGRAM RELEASE: the makers' own build, from their releases on GitHub. Fails without a word.
prebuilt() {
  on_path "$1" "$2" && return
  mkdir -p "$1"
  { curl --fail --silent --location --connect-timeout 5 --speed-time 30 "https://github.com/$3.tar.gz" | tar -xz -C "$1"; } 2>/dev/null &&
    on_path "$1" "$2"
}

# cargo_tool CRATE VERSION PROGRAM RELEASE: prebuilt if it can be had, else compiled.
cargo_tool() {
  local home=$CACHE/$1-$2
  prebuilt "$home" "$3" "$4" && return
  installing "$1 $2 into $home (a few minutes)"
  # Not --locked: a tool's locked dependencies may be too old for the system's C compiler (trunk issue 1080).
  env -u CARGO_TARGET_DIR CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install --quiet --force "$1" --version "$2" --bin "$3" --root "$home"
  PATH=$home/bin:$PATH
}

need_rust() {
  if have micromamba; then
    conda_env "toolchain-$RUST" "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" "binaryen=$BINARYEN"
  elif have rustup; then
    if ! { rustup toolchain list | grep -q "^$RUST" && rustup target list --installed --toolchain "$RUST" | grep -q wasm32-unknown-unknown; }; then
      installing "Rust $RUST with the WASM target, through rustup"
      rustup toolchain install "$RUST" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown --no-self-update
    fi
    export RUSTUP_TOOLCHAIN=$RUST
  else
    fail "Lady Luck needs rustup (https://rustup.rs) or micromamba to get its toolchain. Install either, then run this again."
  fi
}

# Its version must be that of the crate.
need_wasm_bindgen() {
  local version host
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  host=$(rustc --print host-tuple)
  cargo_tool wasm-bindgen-cli "$version" wasm-bindgen \
    "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-${host/-gnu/-musl}"
}

# conda's toolchain has trunk and wasm-opt in it.
need_trunk() {
  have micromamba || cargo_tool trunk "$TRUNK" trunk "trunk-rs/trunk/releases/download/v$TRUNK/trunk-$(rustc --print host-tuple)"
}

need_wasm_opt() {
  have micromamba && return
  local system=linux
  [ "$(uname)" = Darwin ] && system=macos
  prebuilt "$CACHE/binaryen-$BINARYEN" wasm-opt \
    "WebAssembly/binaryen/releases/download/version_$BINARYEN/binaryen-version_$BINARYEN-$(uname -m)-$system" ||
    have wasm-opt || fail "Lady Luck needs wasm-opt $BINARYEN (https://github.com/WebAssembly/binaryen) on PATH."
}

apt_install() {
  have apt-get || fail "The tests need these programs, and there is no apt-get to install them: $*"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  installing "$* with apt-get"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# need_program PROGRAM PACKAGE…
need_program() { have "$1" || apt_install "${@:2}"; }

need_node() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    if have micromamba; then conda_env node-22 nodejs=22; else apt_install nodejs npm; fi
  fi
  if ! cmp -s package-lock.json node_modules/.installed; then
    installing "the linters and Playwright with npm"
    npm ci --silent
    cp package-lock.json node_modules/.installed
  fi
}

# The shell starts a tab in half the time of the whole browser, which does where there is no shell to install.
need_chromium() {
  have chromium-headless-shell && return
  { have apt-get && apt_install chromium-headless-shell fonts-dejavu-core 2>/dev/null; } ||
    need_program chromium chromium fonts-dejavu-core
}

need_browsers_and_wiki() {
  need_chromium
  have firefox || need_program firefox-esr firefox-esr
  need_program unzip unzip
  need_program zip zip
  if [ ! -d /usr/share/mediawiki ] || ! php -r 'exit(extension_loaded("pdo_sqlite") ? 0 : 1);' 2>/dev/null; then
    apt_install mediawiki php-cli php-sqlite3
  fi
}

need_icepool() {
  export PYTHONPATH=$CACHE/icepool-$ICEPOOL
  if [ ! -d "$PYTHONPATH/icepool" ]; then
    installing "icepool $ICEPOOL with pip"
    python3 -m pip install --quiet --target "$PYTHONPATH" "icepool==$ICEPOOL"
  fi
}
