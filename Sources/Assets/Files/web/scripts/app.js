// Every page loads this. Each module adds one behaviour to markup that already works without it.
import "./appearance.js";
import "./charts.js";
import "./copy.js";
import "./dropping.js";
import "./entry-page.js";
import "./files.js";
import "./hints.js";
import "./in-place.js";
import "./kept-form.js";
import "./keys.js";
import "./listening.js";
import "./live.js";
import "./long-jobs.js";
import "./older.js";
import "./position.js";
import "./push.js";
import "./receipts.js";
import "./search.js";
import "./speech.js";
import "./swipe.js";
import "./desk.js";
import "./time-zone.js";
import "./waiting.js";
import { announcePage } from "./dom.js";

announcePage();
