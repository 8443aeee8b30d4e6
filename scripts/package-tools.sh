# shellcheck shell=sh
# Sourced from the root. Installs the packages' build and test tools into node_modules and $venv.

missing() {
  echo "replyfit: building the packages needs $1" >&2
  exit 1
}
command -v npm >/dev/null || missing "Node.js 20 or later, with npm"
python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
  missing "Python 3.10 or later, with venv. On Debian or Ubuntu: apt-get install python3-venv"

export PIP_DISABLE_PIP_VERSION_CHECK=1
venv=$PWD/build-packages/venv
[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"

# Runs the command unless it has already run for this content of the file.
install_for() {
  file=$1 stamp=$2
  shift 2
  cmp -s "$file" "$stamp" && return
  echo "Installing the tools of $file"
  "$@"
  cp "$file" "$stamp"
}

npm_ci() { npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel error; }

# At the root, every folder's scripts can import them.
install_node_tools() {
  npm_ci scripts
  rm -rf node_modules
  mv scripts/node_modules .
}

install_for scripts/package-lock.json node_modules/.installed install_node_tools
install_for bindings/python/requirements-build.txt "$venv/.build" \
  "$venv/bin/pip" install --quiet -r bindings/python/requirements-build.txt

install_test_tools() {
  install_for tests/packages/requirements.txt "$venv/.test" \
    "$venv/bin/pip" install --quiet --no-compile -r tests/packages/requirements.txt
}

install_npm_project() {
  install_for "$1/package-lock.json" "$1/node_modules/.installed" npm_ci "$1"
}

install_frameworks() { install_npm_project tests/packages/frameworks; }
install_runtimes() { install_npm_project tests/packages/runtimes; }
