// Under a browser's translator, the page says what it would have said without one.
import { expect, test } from "./support/app.js";
import { startTranslator } from "./support/translator.js";

const said = (page) => page.locator("#app").evaluate((app) => app.textContent.toUpperCase());
const named = (page, role, name) => page.getByRole(role, { name: new RegExp(`^${name}\\b`, "i") }).first();
const expectIdle = (translator) => expect.poll(() => translator.evaluate(({ isIdle }) => isIdle())).toBe(true);

async function enterStones(page) {
  await named(page, "textbox", "Stones").fill("117");
  await page.keyboard.press("Enter");
}

for (const [change, link, make] of [
  ["the last move", "", (page) => named(page, "button", "Last").click()],
  ["another count", "", enterStones],
  ["another view", "", (page) => named(page, "link", "Table").click()],
  ["another sequence", "?view=sequences&seq=A002491", (page) => named(page, "link", "A028931").click()],
  ["a losing move", "?view=try", (page) => page.locator('[data-pit="2"]').click()],
]) {
  test(`a translated page follows ${change}`, async ({ app, page }) => {
    const settle = () => expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    await app.open(link);
    await make(page);
    await expect(page).not.toHaveURL(app.home + link);
    await settle();
    const expected = await said(page);

    await page.evaluate(() => localStorage.clear());
    await app.open(link);
    const translator = await page.evaluateHandle(startTranslator);
    await expect(page.locator("main font").first()).toBeAttached();
    await make(page);
    await settle();
    await expectIdle(translator);
    await expect.poll(() => said(page)).toBe(expected);
  });
}

test.describe("in a sentence of several nodes", () => {
  /** Each is a call that Yew makes, on the nodes of "Move ", "0", " of ", <b>17</b>, " today". */
  for (const [call, make, expected] of [
    ["a write", (nodes) => (nodes[1].nodeValue = "5"), "MOVE 5 OF 17 TODAY"],
    ["a write of nothing", (nodes) => (nodes[4].nodeValue = ""), "MOVE 0 OF 17"],
    ["an insertion", (nodes) => nodes[3].parentNode.insertBefore(new Text("1"), nodes[1]), "MOVE 10 OF 17 TODAY"],
    ["a removal", (nodes) => nodes[3].parentNode.removeChild(nodes[0]), "0 OF 17 TODAY"],
    ["a move", (nodes) => nodes[3].parentNode.insertBefore(nodes[4], nodes[2]), "MOVE 0 TODAY OF 17"],
  ]) {
    test(`${call} shows, and is translated`, async ({ app }) => {
      const { nodes, sentence } = await translateSentence(app);
      await nodes.evaluate(make);
      await expect(sentence).toHaveText(expected);
    });
  }

  test("the original comes back once, and still changes", async ({ app }) => {
    const { nodes, sentence, translator } = await translateSentence(app);
    await translator.evaluate(({ showOriginal }) => showOriginal());
    await expect(sentence).toHaveText("Move 0 of 17 today");
    await nodes.evaluate((nodes) => (nodes[1].nodeValue = "5"));
    await expect(sentence).toHaveText("Move 5 of 17 today");
  });
});

async function translateSentence(app) {
  await app.open();
  const nodes = await app.page.evaluateHandle(() => {
    const sentence = Object.assign(document.createElement("p"), { id: "sentence" });
    sentence.append("Move ", "0", " of ", Object.assign(document.createElement("b"), { textContent: "17" }), " today");
    document.getElementById("app").append(sentence);
    return [...sentence.childNodes];
  });
  const translator = await app.page.evaluateHandle(startTranslator);
  const sentence = app.page.locator("#sentence");
  await expect(sentence).toHaveText("MOVE 0 OF 17 TODAY");
  await expectIdle(translator);
  return { nodes, sentence, translator };
}
