// Shows how a long job is going once it has taken a second, with a way to stop it.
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
 * @param {HTMLElement} job Names the work in `data-doing`.
 * @param {(() => void) | undefined} stop
 * @returns {() => void} Takes the notice away.
 */
export function showProgress(job, stop) {
  const notice = Object.assign(document.createElement("p"), { className: "toast" });
  const words = notice.appendChild(document.createElement("span"));
  if (stop) notice.append(Object.assign(document.createElement("button"), { textContent: tr("Stop"), onclick: stop }));
  let seconds = 0;
  const timer = setInterval(async () => {
    seconds += 1;
    if (!notice.isConnected) document.getElementById("notice")?.replaceChildren(notice);
    const percent = await percentDone(job);
    words.textContent = `${job.dataset.doing}… ${percent ? `${percent}%` : `${seconds} s`}`;
  }, STEP_MILLISECONDS);
  return () => {
    clearInterval(timer);
    notice.remove();
  };
}

on("submit", "[data-doing]", (form) => {
  const address = form.dataset.stop;
  for (const button of form.querySelectorAll("button")) button.disabled = true;
  addEventListener("pagehide", showProgress(form, address ? () => fetch(address, { method: "POST" }) : undefined));
});
