// Listens, where the browser can. Elsewhere the field takes the keyboard's dictation.
import { field, find, on, onPage } from "./dom.js";
import { say } from "./page.js";
import { tr } from "./words.js";

/** @typedef {EventTarget & { lang: string, interimResults: boolean, start(): void }} Recogniser */

/** @type {(new () => Recogniser) | undefined} */
const Recognition = Reflect.get(globalThis, "SpeechRecognition") ?? Reflect.get(globalThis, "webkitSpeechRecognition");

function listen() {
  const [button, text] = [find(".listen:not(.listening)"), field("text")];
  if (!Recognition || !button || !text) return;
  const recogniser = new Recognition();
  recogniser.lang = navigator.language.startsWith(document.documentElement.lang) ? navigator.language : "en-GB";
  recogniser.interimResults = true;
  recogniser.addEventListener("result", (event) => {
    const results = [.../** @type {SpeechRecognitionResultList} */ (Reflect.get(event, "results"))];
    text.value = results.map((result) => result[0].transcript).join(" ");
    if (results.every((result) => result.isFinal)) text.form?.requestSubmit();
  });
  recogniser.addEventListener(
    "error",
    () => say(tr("Nothing was heard. Try again, or use the keyboard's microphone.")),
  );
  recogniser.addEventListener("end", () => button.classList.remove("listening"));
  button.classList.add("listening");
  recogniser.start();
}

on("click", ".listen", listen);

onPage(() => {
  // In an iPhone's home-screen app the API is there, but does nothing.
  if (!Recognition || !isSecureContext || Reflect.get(navigator, "standalone")) return;
  find(".listen")?.removeAttribute("hidden");
  if (!location.hash && !find(".problem")) listen();
});
