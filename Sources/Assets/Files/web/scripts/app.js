// Every page loads this. Each module adds one behaviour to markup that already works without it.
import "./copy.js";
import "./entry-form.js";
import "./hints.js";
import "./in-place.js";
import "./keypad.js";
import "./older.js";
import "./position.js";
import "./search.js";
import "./swipe.js";
import "./time-zone.js";
import { announcePage } from "./page.js";

announcePage();
