/* The line of play on the whole screen, for when its tiles are small. */
import { Board } from "./board.js";
import { Dialog } from "./sheet.js";
import { word } from "./state.js";

/** @param {import("./table.js").Table} table */
export function enlarge(table) {
  const dialog = new Dialog("zoom");
  const board = new Board({ width: innerWidth - 24, height: innerHeight - 130 }, follow);

  async function follow() {
    const layout = await table.fetchLayout(board.room);
    if (layout && dialog.element.isConnected) board.draw(layout);
  }

  board.element.onclick = () => dialog.close();
  dialog.onclose = () => table.followers.delete(follow);
  dialog.show(word("line"), null, () => [board.element, dialog.closer()]);
  table.followers.add(follow);
  follow();
}
