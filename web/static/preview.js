// Shows a link's own board, in the reader's language, while the module is on its way.
// Like the loader, it keeps to ES2015. tests/preview.spec.js holds it to what the app draws.

{
  const FEWEST_PITS = 6;
  const MOST_PITS = 24;
  const LONG_FROM = 10000;
  /** A pit at least this wide has room for a word in its label. */
  const ROOMY_PITCH = 32;

  const link = new URLSearchParams(location.search);
  const page = /** @type {HTMLElement} */ (document.getElementById("loading"));

  /** @param {string} selector */
  const find = (selector, within = page) => /** @type {HTMLElement} */ (within.querySelector(selector));

  const savedLanguage = () => {
    try {
      return JSON.parse(localStorage[`tchoukaillon:${location.pathname.replace(/index\.html$/, "")}`]).lang;
      // eslint-disable-next-line no-unused-vars -- ES2015 must name the error.
    } catch (error) {
      return null;
    }
  };

  const keepOneLanguage = () => {
    const wanted = [link.get("lang"), savedLanguage(), ...navigator.languages, "en"];
    const tags = wanted.map((tag) => String(tag).toLowerCase().replace(/[^a-z].*/, ""));
    const lang = tags.find((tag) => find(`[lang="${tag}"]`));
    page.querySelectorAll(`[lang]:not([lang="${lang}"])`).forEach((words) => words.remove());
  };

  /**
   * A parameter's digits, or null if reading it is better left to the app.
   * @param {string} name
   * @param {string} usual
   */
  const digitsOf = (name, usual) => {
    const parts = /^(0|[1-9]\d*)(?:e(1?\d))?$/.exec(link.get(name) || usual);
    const digits = parts && parts[1] + "0".repeat(Number(parts[2] || 0));
    return digits && digits.length < 20 ? digits : null;
  };

  /**
   * The winning board, from pit 1 to one pit past those that fit.
   * @param {number} stones
   */
  const winningBoard = (stones) => {
    const counts = [];
    for (let left = stones; left > 0 && counts.length <= MOST_PITS; left -= counts[counts.length - 1]) {
      counts.push(left % (counts.length + 2));
    }
    return counts;
  };

  /**
   * @param {HTMLElement} model
   * @param {number} stones
   */
  const fill = (model, stones) => {
    find(".count", model).textContent = String(stones);
    find(".bowl", model).innerHTML = '<i class="stone"></i>'.repeat(stones);
    const label = find(".label", model);
    const ems = Array.from(String(label.textContent), (letter) => (letter < "\u3000" ? 0.6 : 1));
    label.style.setProperty("--ems", String(ems.reduce((sum, em) => sum + em, 0)));
  };

  /**
   * @param {number} stones
   * @param {number} step
   * @param {number} dropped
   */
  const showPits = (stones, step, dropped) => {
    const [wood, model, store] = [find(".wood"), find(".pit"), find(".store")];
    const pits = Math.max(winningBoard(stones).length, FEWEST_PITS);
    const counts = winningBoard(stones - step);
    const next = counts.findIndex((count, index) => count === index + 1) + 1;
    if (dropped > 0 && dropped < next) {
      counts[next - 1] = 0;
      for (let pit = next - dropped; pit < next; pit++) counts[pit - 1]++;
    }
    find(".board").dataset.preview = counts.slice().reverse().join();
    wood.style.setProperty("--pits", String(pits));
    wood.classList.add("ready");
    const isRoomy = model.getBoundingClientRect().width >= ROOMY_PITCH;
    for (let distance = pits; distance > 0; distance--) {
      const [pit, count] = [/** @type {HTMLElement} */ (model.cloneNode(true)), counts[distance - 1] || 0];
      const label = find(".label", pit);
      label.textContent = (isRoomy ? String(label.textContent) : "#").replace("#", String(distance));
      if (count === distance) pit.classList.add(distance === next ? "ringed" : "waiting");
      fill(wood.insertBefore(pit, store), count);
    }
    model.remove();
    fill(store, step);
  };

  const showLink = () => {
    const [count, step, dropped] = [digitsOf("n", "17"), digitsOf("step", "0"), digitsOf("stone", "0")];
    if ((link.get("view") || "watch") !== "watch" || !count || !step || !dropped) return;
    const stones = Number(count);
    const grouped = count.replace(/\B(?=(\d{3})+$)/g, ",");
    find(".first-paint").classList.add("watch");
    find(".count-bar").classList.toggle("long", stones >= LONG_FROM);
    find(".stones-field b").textContent = grouped;
    find(".stones-field").style.setProperty("--chars", String(grouped.length));
    page.querySelectorAll(stones === 1 ? ".plural" : ".singular").forEach((words) => words.remove());
    if (winningBoard(stones).length > MOST_PITS) find(".playfield").classList.add("low");
    else showPits(stones, Math.min(Number(step), stones), Number(dropped));
  };

  keepOneLanguage();
  page.classList.toggle("embedded", link.get("embed") === "1" || link.get("embed") === "board");
  page.classList.toggle("board-alone", link.get("embed") === "board");
  showLink();
}
