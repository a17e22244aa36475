// Reads a saved GIF with omggif, a decoder that shares nothing with the app's encoder.
import { expect } from "@playwright/test";
import { GifReader } from "omggif";

const TONES = [[207, 55, 48], [36, 119, 207], [222, 161, 28], [28, 156, 109], [133, 86, 202]];
const RING = [7, 88, 80];

export function readGif(bytes) {
  const reader = new GifReader(bytes);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => reader.frameInfo(index));
  const { width, height } = reader;
  return {
    width,
    height,
    frames,
    loops: reader.loopCount() === 0,
    seconds: frames.reduce((sum, { delay }) => sum + delay, 0) / 100,

    /** The RGBA pixels on show at a frame. */
    pixelsAt(last) {
      const pixels = new Uint8Array(4 * width * height);
      for (let index = 0; index <= last; index++) reader.decodeAndBlitFrameRGBA(index, pixels);
      return pixels;
    },

    /** How many pixels are near a colour, between two shares of the width. */
    count(pixels, colour, [left, right] = [0, 1]) {
      let near = 0;
      for (let pixel = 0; pixel < width * height; pixel++) {
        const across = (pixel % width) / width;
        near += across >= left && across < right && colour.every((level, channel) => Math.abs(pixels[4 * pixel + channel] - level) < 16);
      }
      return near;
    },
  };
}

/** The board of 17 clears: its stones start in the pits by a ring, and end in the store. */
export function expectSeventeen(bytes) {
  const gif = readGif(bytes);
  expect(bytes.length).toBeLessThan(3_000_000);
  expect(gif.width).toBeGreaterThanOrEqual(600);
  expect(gif.seconds).toBeLessThan(30);
  expect(gif.loops).toBe(true);
  expect(gif.frames.length).toBeGreaterThan(200);
  expect(gif.frames.filter((frame) => frame.has_local_palette)).toEqual([]);
  expect(Math.min(gif.frames[0].delay, gif.frames.at(-1).delay)).toBeGreaterThanOrEqual(100);
  // Nothing flickers: while a stone flies, the rest of the picture is left as it is.
  const areas = gif.frames.map(({ width, height }) => width * height).toSorted((a, b) => a - b);
  expect(areas[areas.length >> 1]).toBeLessThan(0.05 * gif.width * gif.height);

  const [first, last] = [gif.pixelsAt(0), gif.pixelsAt(gif.frames.length - 1)];
  const [pits, store] = [[0, 0.76], [0.76, 1]];
  const tones = (pixels, part) => TONES.filter((tone) => gif.count(pixels, tone, part) > 40).length;
  expect([tones(first, pits), tones(first, store), tones(last, pits), tones(last, store)]).toEqual([5, 0, 0, 5]);
  expect(gif.count(first, RING, pits)).toBeGreaterThan(500);
}
