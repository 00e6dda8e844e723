// node teletext.js PAGE PICTURE: shows 1000 codes with jsbeeb's SAA5050, and writes 640x250 RGBA.
import { readFileSync, writeFileSync } from "node:fs";
import { Teletext } from "jsbeeb/src/teletext.js";

const [page, picture] = process.argv.slice(2);
const codes = readFileSync(page);
const pixels = new Uint32Array(640 * 250);
const chip = new Teletext();

for (let line = 0; line < 250; line++) {
  chip.setDISPTMG(true);
  for (let column = 0; column < 40; column++) {
    chip.dataQueue[0] = codes[Math.floor(line / 10) * 40 + column] & 0x7f;
    chip.render(pixels, line * 640 + column * 16);
  }
  chip.setDISPTMG(false);
}
writeFileSync(picture, pixels);
