# Installs missing tools for ./run. All but system packages go to a cache outside the checkout.

RUST=1.96.0
TRUNK=0.21.14
# Also in Trunk.toml. The download's size depends on it.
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

# cargo_tool CRATE VERSION PROGRAM [OPTION…]
cargo_tool() {
  local home=$CACHE/$1-$2
  if [ ! -x "$home/bin/$3" ]; then
    installing "$1 $2 into $home (a few minutes)"
    local install=(env -u CARGO_TARGET_DIR cargo install --quiet "$1" --version "$2" --bin "$3" --root "$home")
    # A tool's locked dependencies may be too old for the system's C compiler (trunk issue 1080).
    "${install[@]}" --locked || "${install[@]}"
  fi
  PATH=$home/bin:$PATH
}

need_rust() {
  if have micromamba; then
    conda_env "toolchain-$RUST" "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" "binaryen=$BINARYEN"
    TRUNK_OFFLINE=true
  elif have rustup; then
    if ! { rustup toolchain list | grep -q "^$RUST" && rustup target list --installed --toolchain "$RUST" | grep -q wasm32-unknown-unknown; }; then
      installing "Rust $RUST with the WASM target, through rustup"
      rustup toolchain install "$RUST" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown --no-self-update
    fi
    export RUSTUP_TOOLCHAIN=$RUST
    cargo_tool trunk "$TRUNK" trunk
    # Trunk downloads wasm-opt itself.
    TRUNK_OFFLINE=false
  else
    fail "Lady Luck needs rustup (https://rustup.rs) or micromamba to get its toolchain. Install either, then run this again."
  fi
  cargo_tool wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)" wasm-bindgen
}

# Without conda's, the one that trunk has downloaded.
need_wasm_opt() {
  $TRUNK_OFFLINE && return
  local folder=wasm-opt-version_$BINARYEN/bin
  PATH=${XDG_CACHE_HOME:-$HOME/.cache}/trunk/$folder:$HOME/Library/Caches/dev.trunkrs.trunk/$folder:$PATH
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

need_browsers_and_wiki() {
  need_program chromium chromium fonts-dejavu-core
  have firefox || need_program firefox-esr firefox-esr
  need_program unzip unzip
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
