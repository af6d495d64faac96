/* Who has opened the page, and where. It runs first, to ask for the first view while the rest is
 * on its way; and it is ES5, so that it can tell a phone that is too old for the rest. */
(function () {
  /** @type {(text: string, name: string) => string} */
  function field(text, name) {
    var found = new RegExp("(?:^|[&?#])" + name + "=([^&]*)").exec(text);
    return found ? decodeURIComponent((found[1] || "").replace(/\+/g, " ")) : "";
  }

  var proof = field(location.hash, "tgWebAppData");
  var secret = field(location.hash, "secret");
  var authorization = secret ? "Bearer " + secret : "tma " + proof;
  var key = field(location.search + "&" + location.hash, "tgWebAppStartParam") ||
    field(proof, "start_param") || field(location.search, "table");

  /** @type {Opening["tell"]} An app ignores the events that it is too old for. */
  function tell(eventType, eventData) {
    var message = JSON.stringify({ eventType: eventType, eventData: eventData || {} });
    if (window.TelegramWebviewProxy)
      window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData || {}));
    else if (window.parent !== window) window.parent.postMessage(message, "*");
    else if (window.external && window.external.notify) window.external.notify(message);
  }

  /** @type {Opening["ask"]} */
  function ask(path, params, options) {
    if (path === "me") params.zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    options.headers = { Authorization: authorization, "Content-Type": "application/json" };
    options.cache = "no-store";
    var joint = path.indexOf("?") < 0 ? "?" : "&";
    return fetch("api/" + path + joint + new URLSearchParams(params), options);
  }

  /** @param {Partial<Record<Word, string>>} words */
  function turnAway(words) {
    var notice = document.createElement("p");
    var leave = document.createElement("button");
    notice.textContent = words.tooOld || "This phone is too old. Please play in the chat.";
    notice.className = "too-old";
    notice.dir = "auto";
    leave.textContent = words.close || "Close";
    leave.onclick = function () { tell("web_app_close"); };
    document.body.textContent = "";
    document.body.appendChild(notice).appendChild(leave);
    tell("web_app_ready");
  }

  // iOS 14.5 and WebView 88 brought the last of what the page needs.
  if (!(window.CSS && CSS.supports("selector(:is(a))") && CSS.supports("inset", "0"))) {
    addEventListener("load", function () {
      var request = new XMLHttpRequest();
      request.open("GET", "api/me");
      request.setRequestHeader("Authorization", authorization);
      request.onloadend = function () {
        turnAway(request.status === 200 ? JSON.parse(request.responseText).words : {});
      };
      request.send();
    });
    return;
  }

  var isWide = innerWidth > innerHeight;
  var puzzle = /^puzzle-(\d+)$/.exec(key);
  var path = history.state && history.state.path ||
    (puzzle ? "chats/" + puzzle[1] + "/puzzle" : key ? "tables/" + encodeURIComponent(key) : "me");
  var room = {
    width: String(Math.round(isWide ? innerWidth * 0.55 : innerWidth)),
    height: String(Math.round(Math.abs(isWide ? innerHeight - 120 : innerHeight * 0.46))),
  };
  window.opening = {
    path: path,
    room: { width: Number(room.width), height: Number(room.height) },
    reply: ask(path, room, {}).catch(function () { return null; }),
    theme: field(location.hash, "tgWebAppThemeParams"),
    isInTelegram: proof !== "",
    ask: ask,
    tell: tell,
  };
})();
