/* The touch table. It shows what the server sends, and knows no rule of any game. */
import { connect, startAgain } from "./connection.js";
import { byId, on, word } from "./dom.js";
import { button, insist } from "./sheet.js";
import { followViews } from "./story.js";
import { isInTelegram, joinApp, tellApp } from "./telegram.js";

on("online", (isOnline) => {
  const text = isOnline ? "" : word("offline");
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
});

// Only Telegram can give a new proof, and it does so when the page is opened again.
on("shut", (reason) => {
  const leave = button(word("close"), () => tellApp("web_app_close"), true);
  const warning = insist(reason, isInTelegram ? [leave] : []);
  warning.onclose = () => warning.showModal();
  byId("offline").textContent = "";
  byId("room").classList.add("shut");
});

// The table is usable without these, so they wait for it.
document.addEventListener("table:drawn", async () => {
  await Promise.all([import("./drag.js"), import("./menu.js"), import("./reactions.js"),
    import("./replay.js"), import("./result.js"), import("./sound.js")]).catch(startAgain);
  byId("menu").removeAttribute("disabled");
}, { once: true });

joinApp();
followViews();
connect();
