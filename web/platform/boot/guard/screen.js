// The failure screen, in plain DOM: it must work when nothing else has loaded.

import { retry } from "./retry.js";

/** The page's language if it has one yet, else the link's, else the browser's. */
function chooseLanguage() {
  var inLink = /[#&]lang=([a-z]+)/i.exec(location.hash);
  var wishes = [document.documentElement.lang, inLink ? inLink[1] : ""].concat(
    navigator.languages || navigator.language || []
  );
  var matches = wishes.map(function (wish) {
    return Object.keys(BOOT_TEXTS).filter(function (tag) {
      return tag.split("-")[0] === wish.toLowerCase().split("-")[0];
    })[0];
  });
  return matches.filter(Boolean)[0] || "en";
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {string} text
 */
function append(parent, tag, text) {
  var element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

/** An open modal dialog would leave the rest of the page, Retry included, inert. */
function closeDialogs() {
  Array.prototype.forEach.call(document.querySelectorAll("dialog[open]"), function (dialog) {
    dialog.close();
  });
}

/**
 * @param {HTMLElement} panel
 * @param {HTMLElement} advice
 * @param {Record<string, string>} texts
 */
function offerRetry(panel, advice, texts) {
  var button = append(panel, "button", texts["boot-retry"]);
  button.setAttribute("data-action", "retry");
  button.onclick = function () {
    button.disabled = true;
    retry(function () {
      advice.textContent = texts["boot-no-connection"];
      button.disabled = false;
      button.focus();
    });
  };
  button.focus();
}

/**
 * Replace the game with a message. The first failure stands: later ones only follow from it.
 * @param {FailureCause} cause
 */
export function drawFailure(cause) {
  if (document.getElementById("failure")) return;
  var language = chooseLanguage();
  var texts = BOOT_TEXTS[language];
  document.documentElement.lang = language;
  document.body.setAttribute("data-state", "failed");
  closeDialogs();

  var panel = append(document.body, "main", "");
  panel.id = "failure";
  panel.className = "boot-notice";
  panel.setAttribute("data-cause", cause);
  var message = append(panel, "div", "");
  message.setAttribute("role", "alert");
  append(message, "h1", texts["boot-" + cause]);
  var advice = append(message, "p", texts["boot-" + cause + "-advice"]);
  if (cause !== "old-browser") offerRetry(panel, advice, texts);
}
