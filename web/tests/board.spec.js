// The board's wood and glass, by their pixels.
import { expect, test } from "./support/app.js";

/** WCAG's relative luminance of each pixel in some boxes of a PNG, darkest first. */
const luminances = (page, png, boxes) =>
  page.evaluate(
    async ([base64, boxes]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const linear = (level) => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4);
      const all = boxes.flatMap(({ x, y, width, height }) => {
        const { data } = context.getImageData(x, y, width, height);
        const at = (pixel) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => sum + weight * linear(data[4 * pixel + channel]), 0);
        return Array.from({ length: data.length / 4 }, (_, pixel) => at(pixel));
      });
      return all.sort((a, b) => a - b);
    },
    [png.toString("base64"), boxes],
  );

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const middle = (sorted) => sorted[sorted.length >> 1];
const texturesLoaded = (page) => page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));

// axe cannot judge text on an image.
for (const [colorScheme, inkiest] of Object.entries({ light: 0, dark: -1 })) {
  test(`in the ${colorScheme} theme, lettering stands out from every streak of the grain`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const query of ["?n=117&step=117", "?view=kalah&layout=upright"]) {
      await app.open(query);
      await texturesLoaded(page);
      const lettering = app.board.locator(".count, .label").filter({ visible: true });
      const boxes = await lettering.evaluateAll((all) =>
        all.map((each) => {
          const range = new Range();
          range.selectNodeContents(each);
          const { x, y, width, height } = range.getBoundingClientRect();
          return { x, y: y + height / 5, width, height: (3 * height) / 5 };
        }),
      );
      const ink = (await luminances(page, await page.screenshot(), boxes)).at(inkiest);
      await lettering.evaluateAll((all) => all.forEach(({ style }) => (style.color = "transparent")));
      const wood = await luminances(page, await page.screenshot(), boxes);
      expect(Math.min(contrast(ink, wood[0]), contrast(ink, wood.at(-1)))).toBeGreaterThan(4.5);
    }
  });
}

test("a saved picture has the page's grain and hollows", async ({ app, page }) => {
  await app.open("?step=17");
  await texturesLoaded(page);
  const saved = (await app.save("Save picture")).bytes;
  const board = await app.board.boundingBox();
  const savedBoard = { x: 64, y: 136, width: 2272, height: 720 };
  const part = ({ x, y, width, height }, [left, top, wide, tall]) => [
    { x: x + left * width, y: y + top * height, width: wide * width, height: tall * height },
  ];
  const looks = async (png, box) => {
    const lane = await luminances(page, png, part(box, [0.1, 0.06, 0.4, 0.14]));
    const hollow = await luminances(page, png, part(box, [0.06, 0.45, 0.04, 0.1]));
    return { wood: middle(lane), grain: lane.at(-1) - lane[0], hollow: middle(hollow) };
  };
  const [shown, drawn] = [await looks(await page.screenshot(), board), await looks(saved, savedBoard)];
  expect(shown.grain).toBeGreaterThan(0.1);
  expect(shown.hollow).toBeLessThan(0.6 * shown.wood);
  for (const [name, level] of Object.entries(shown)) expect(drawn[name], name).toBeCloseTo(level, 1);
});
