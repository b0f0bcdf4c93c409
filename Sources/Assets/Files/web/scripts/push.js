// Subscribes this browser to Web Push. An iPhone allows that only within a tap, and only in the installed app.

import { hide, on } from "./dom.js";
import { say } from "./page.js";
import { tr } from "./words.js";

on("click", "[data-push]", async (button) => {
  const form = button.closest("form");
  if (!form || !("PushManager" in globalThis)) return say(tr("Add Outlay to your home screen, and try from there."));
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: button.dataset.push,
    });
    hide(form, "subscription", JSON.stringify(subscription));
    form.submit();
  } catch {
    say(tr("Notifications are off for Outlay. Allow them in the phone's settings."));
  }
});
