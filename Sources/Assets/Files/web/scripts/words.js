/** @type {Record<string, string>} The server puts the scripts' words on a page that is not in English. */
const translations = JSON.parse(document.documentElement.dataset.words ?? "{}");

/**
 * A sentence in the page's language. `scripts/words.py` finds each call, so its text must be a literal.
 * @param {string} text With {0} where the value goes.
 * @param {string | number} value
 * @returns {string}
 */
export function tr(text, value = "") {
  return (translations[text] ?? text).replace("{0}", () => String(value));
}
