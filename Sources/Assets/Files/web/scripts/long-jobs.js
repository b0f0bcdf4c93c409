// Shows how a form's long job is going once it has taken a second, with a way to stop it.
import { on } from "./dom.js";
import { tr } from "./words.js";

const STEP_MILLISECONDS = 1000;

/**
 * @param {HTMLElement} form
 * @returns {Promise<number | null>} Null where the job cannot tell.
 */
async function percentDone(form) {
  const reply = form.dataset.progress ? await fetch(form.dataset.progress).catch(() => null) : null;
  return reply?.ok ? (await reply.json()).percent : null;
}

/**
 * @param {string} address
 * @returns {HTMLButtonElement}
 */
function stopButton(address) {
  const button = Object.assign(document.createElement("button"), { textContent: tr("Stop") });
  button.addEventListener("click", () => fetch(address, { method: "POST" }));
  return button;
}

on("submit", "[data-doing]", (form) => {
  const notice = Object.assign(document.createElement("p"), { className: "toast" });
  const words = notice.appendChild(document.createElement("span"));
  if (form.dataset.stop) notice.append(stopButton(form.dataset.stop));
  for (const button of form.querySelectorAll("button")) button.disabled = true;
  let seconds = 0;
  const timer = setInterval(async () => {
    seconds += 1;
    const percent = await percentDone(form);
    words.textContent = `${form.dataset.doing}… ${percent ? `${percent}%` : `${seconds} s`}`;
    if (!notice.isConnected) document.getElementById("notice")?.replaceChildren(notice);
  }, STEP_MILLISECONDS);
  addEventListener("pagehide", () => clearInterval(timer));
});
