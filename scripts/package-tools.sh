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
install_for package-lock.json node_modules/.installed \
  npm ci --workspaces --ignore-scripts --no-audit --no-fund --loglevel error
install_for bindings/python/requirements-build.txt "$venv/.build" \
  "$venv/bin/pip" install --quiet -r bindings/python/requirements-build.txt

install_test_tools() {
  install_for tests/packages/requirements.txt "$venv/.test" \
    "$venv/bin/pip" install --quiet --no-compile -r tests/packages/requirements.txt
}

install_frameworks() {
  frameworks=tests/packages/frameworks
  install_for $frameworks/package-lock.json $frameworks/node_modules/.installed \
    npm ci --prefix $frameworks --ignore-scripts --no-audit --no-fund --loglevel error
}
