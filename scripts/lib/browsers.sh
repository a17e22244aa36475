# shellcheck shell=bash
# Sets up the browsers, and what their tests use. Source tools.sh first.

# Prints the path of the first of these programs that is there.
first_of() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

# Elsewhere some tests are skipped, but a CI run that could have had them all must not pass.
go_without() {
  [[ ${CI:-} == true && -f /etc/debian_version ]] && stop "$1" "$2"
  say "$1 To change that: $2"
}

find_chromium() {
  first_of chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() {
  first_of firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

find_webkit() {
  first_of /usr/{lib/*,libexec}/{webkit2gtk-4.*,webkitgtk-6.*}/MiniBrowser
}

set_up_node() {
  fits node 24 || { fits node 22.13 && ! fits node 23; } || { fits node 20.19 && ! fits node 21; } ||
    stop "Node.js 20.19+, 22.13+ or 24+ is missing." "nvm install 24"
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    say "Installing the browser tests' packages"
    npm --prefix web ci --no-audit --no-fund
  fi
}

set_up_chromium() {
  set_up_node
  if [[ -z ${CHROMIUM:-} ]] && ! find_chromium >/dev/null && ! from_apt chromium; then
    say "Installing Playwright's Chromium into $CACHE"
    export PLAYWRIGHT_BROWSERS_PATH=$CACHE/playwright
    npm --prefix web exec playwright install chromium ||
      stop "Chromium is missing. If it is installed, set CHROMIUM to its path." "sudo apt-get install chromium"
  fi
  CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
  export CHROMIUM
}

# The shell opens no window for each test, which saves a third of their time.
set_up_chromium_shell() {
  if [[ -z ${CHROMIUM:-} ]] && { has chromium-headless-shell || from_apt chromium-headless-shell; }; then
    CHROMIUM_SHELL=$(command -v chromium-headless-shell)
    export CHROMIUM_SHELL
  fi
}

set_up_firefox() {
  if ! { find_firefox >/dev/null || from_apt firefox-esr; }; then
    go_without "Firefox is missing, so it is not tested." "sudo apt-get install firefox-esr"
  elif ! { has geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver --locked; }; then
    go_without "geckodriver is missing, so Firefox is not tested." "cargo install geckodriver --locked"
  else
    FIREFOX=$(find_firefox)
    export FIREFOX
  fi
}

install_webkit() {
  # Later releases of Debian and Ubuntu have renamed the driver's package.
  from_apt webkit2gtk-driver xvfb xauth || from_apt webkitgtk-webdriver xvfb xauth
}

set_up_webkit() {
  if { { has WebKitWebDriver && has xvfb-run; } || install_webkit; } && WEBKIT=$(find_webkit); then
    export WEBKIT
  else
    go_without "WebKitGTK or Xvfb is missing, so WebKit is not tested." "sudo apt-get install webkit2gtk-driver xvfb    # or webkitgtk-webdriver"
  fi
}

set_up_browser_tests() {
  set_up_chromium_shell
  set_up_chromium
  set_up_firefox
  set_up_webkit
  { has pdftotext && has pdftoppm; } || from_apt poppler-utils ||
    stop "Poppler, which reads printouts, is missing." "sudo apt-get install poppler-utils    # or: brew install poppler"
  [[ $OSTYPE == darwin* || -n $(fc-list :lang=ja 2>/dev/null) ]] || from_apt fonts-noto-cjk ||
    go_without "There is no Japanese font, so layouts are tested without one." "sudo apt-get install fonts-noto-cjk"
}
