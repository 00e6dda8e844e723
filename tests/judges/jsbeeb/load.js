// node load.js IMAGE FRAME: loads a tape or disc as a user would, and writes the picture as raw RGBA.
import { readFileSync, writeFileSync } from "node:fs";
import { MachineSession } from "jsbeeb/machine-session";
import { loadTapeFromData } from "jsbeeb/src/tapes.js";

const SHIFT = 16;
const SECOND = 2_000_000;
const LAST_SCREEN_BYTES = 0x7f00;

const [image, frame] = process.argv.slice(2);
const session = new MachineSession("B-DFS1.2");
await session.initialise();

let secondsLeft;
if (image.endsWith(".uef")) {
  await session.boot();
  session._machine.processor.acia.setTape(await loadTapeFromData(image, new Uint8Array(readFileSync(image))));
  await session.type("*TAPE");
  await session.runUntilPrompt();
  await session.type('CHAIN""');
  secondsLeft = 400;
} else {
  session.loadDisc(image);
  session.keyDown(SHIFT);
  await session.runFor(SECOND);
  session.keyUp(SHIFT);
  secondsLeft = 10;
}

// A picture whose last bytes are all zero simply takes the whole time.
const inMode2 = () => session.readMemory(0x355, 1)[0] === 2;
const arrived = () => inMode2() && session.readMemory(LAST_SCREEN_BYTES, 256).some((byte) => byte !== 0);
// Seen twice, because MODE 2 is noted a moment before the old text is cleared from those bytes.
for (let sightings = 0; secondsLeft > 0 && sightings < 2; secondsLeft--) {
  await session.runFor(SECOND);
  sightings = arrived() ? sightings + 1 : 0;
}
await session.runFor(image.endsWith(".uef") ? 5 * SECOND : SECOND / 2);

writeFileSync(frame, session._completeFb8);
