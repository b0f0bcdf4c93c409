/**
 * Listens for an event on whatever matches the selector, now or later.
 * @template {keyof DocumentEventMap} Name
 * @param {Name} name
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Name]) => void} handle
 */
export function on(name, selector, handle) {
  document.addEventListener(name, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement | null}
 */
export function find(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * A form's control by its name.
 * @param {string} name
 * @param {ParentNode} within
 * @returns {HTMLInputElement | null}
 */
export function field(name, within = document) {
  return within.querySelector(`[name="${name}"]`);
}

/**
 * What a form would send.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @returns {URLSearchParams}
 */
export function valuesOf(form, submitter = null) {
  return new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
}

/**
 * Whether a key press is meant for a text field.
 * @param {Event} event
 * @returns {boolean}
 */
export function isTyping(event) {
  const fields = "input:not([type=radio], [type=checkbox]), select, textarea";
  return event.target instanceof Element && event.target.matches(fields);
}

/**
 * Gives a form a hidden value, in place of any that it had by that name.
 * @param {HTMLElement} form
 * @param {string} name
 * @param {string} value
 */
export function hide(form, name, value) {
  field(name, form)?.remove();
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
}

/**
 * Runs now-and-again set-up: on load, and whenever the page's content is replaced.
 * @param {() => void} prepare
 */
export function onPage(prepare) {
  document.addEventListener("outlay:page", prepare);
}

export function announcePage() {
  document.dispatchEvent(new Event("outlay:page"));
}
