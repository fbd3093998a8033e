// What stands in the app's place when it could not load, or has panicked.
/* exported announceCrash, announceFailure */
/* global release, parsed, currentRoute, setEntry */

let hasFailed = false;

/**
 * @param {Message} message
 * @param {[label: Message, action: () => void][]} waysOn
 */
async function announce(message, waysOn) {
  if (hasFailed) return;
  hasFailed = true;
  await parsed;
  const root = document.documentElement;
  root.classList.remove("example", "veiled");
  const alert = Object.assign(document.createElement("div"), { className: "splash", role: "alert" });
  for (const [lang, textContent] of Object.entries(message))
    alert.append(Object.assign(document.createElement("p"), { textContent, lang }));
  const buttons = Object.assign(document.createElement("div"), { className: "buttons" });
  for (const [label, onclick] of waysOn)
    buttons.append(
      Object.assign(document.createElement("button"), { textContent: label[root.lang] ?? label.en, onclick }),
    );
  alert.append(buttons);
  document.body.replaceChildren(alert);
  // The app no longer follows Back, or an address that is typed in.
  addEventListener("popstate", reload);
}

const reload = () => location.reload();

/** The page as a visit to its example, which reads none of the player's values and overwrites none. */
function openExample() {
  setEntry(currentRoute(), "example", true);
  reload();
}

const announceFailure = () => announce(release.messages.failed, [[release.messages.again, reload]]);

function announceCrash() {
  /** @type {[Message, () => void][]} */
  const example = parent === window ? [[release.messages.example, openExample]] : [];
  announce(release.messages.crashed, [...example, [release.messages.reload, reload]]);
}
