// Tells the server this device's time zone, by a cookie that goes with every request.
import { refresh } from "./page.js";

const report = `outlay_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;

if (!document.cookie.split("; ").includes(report)) {
  document.cookie = `${report}; path=/; max-age=${400 * 86400}; samesite=lax`;
  // The page was drawn before the server knew, so its "today" may be another day.
  refresh();
}
