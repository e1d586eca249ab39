// A made-up battle, as VASSAL would save it.

import { strToU8, zipSync } from "fflate";

const sequence = (items, mark) => items.map((item) => item.replaceAll(mark, `\\${mark}`)).join(mark);

function piece(name, hex, ...traits) {
  const row = hex[1] - 1;
  let type = `piece;;;;${name}`;
  let state = `Main Map;${75 + 87 * (hex.charCodeAt(0) - 97) + 43 * (row % 2)};${133 + 75 * row}`;
  for (const [kind, value] of traits) [type, state] = [sequence([kind, type], "\t"), sequence([value, state], "\t")];
  return `+/${sequence(["1", type, state], "/")}`;
}

const settings = { setupCmdAllies: 4, setupCmdFrench: 5, setupFrenchMoveFirst: true, gVBtarget: 2 };
const notes = [
  "Mill Brook - 1 May 1813",
  "Nothing of the kind ever happened.",
  "Battle Notes",
  "Special Rules",
  "• The mill is worth a banner to whoever holds it, and <b>two</b> to",
  "the French.",
];
const commands = [
  "begin_save",
  ...["f7", "h7"].map((hex) => piece("French Line Infantry", hex, ["PROP;Strength", "4"])),
  ...["f3", "g3"].map((hex) => piece("Russian Line Infantry", hex, ["PROP;Strength", "3"])),
  piece("Windmill", "c5", ["label;76,130", "The Mill"]),
  piece("Highlight blue", "c5"),
  piece("Highlight blue", "d5"),
  piece("Grey Star", "a1"),
  ...Object.entries(settings).map(([name, value]) => `GlobalProperty\t;${name};${value};Module`),
  "Main MapBoardPicker\tInland\t0\t0",
  `NOTES\t${notes.join("|")}`,
  "end_save",
];

/** For an input's `setInputFiles`. */
export const vsavOf = (name, savedGame) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(zipSync({ savedGame }, { level: 1 })),
});

const KEY = 0x5a;
const scrambled = Buffer.from(commands.join("\x1b")).map((byte) => byte ^ KEY);

export const MILL_BROOK = vsavOf("Mill Brook.vsav", strToU8(`!VCSK${KEY.toString(16)}${scrambled.toString("hex")}`));

export async function drop(page, { name, buffer }, on = "main") {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, buffer.toString("base64")],
  );
  await page.locator(on).dispatchEvent("drop", { dataTransfer });
}
