// Runs the widget on standard input against a double of Scriptable's API, and prints its lines.
// usage: deno run scriptable_double.js KEYCHAIN-FILE MINUTES-LATER
const [file, minutesLater] = Deno.args;
const stored = JSON.parse(Deno.readTextFileSync(file));
const realNow = Date.now;
Date.now = () => realNow() + minutesLater * 60000;

const api = {
  config: { runsInWidget: true },
  Font: { systemFont: (size) => size, boldSystemFont: (size) => size },
  Script: { setWidget: (widget) => console.log(widget.lines.join("|")), complete() {} },
  Keychain: {
    contains: (key) => key in stored,
    set: (key, value) => stored[key] = value,
    remove: (key) => delete stored[key],
    get(key) {
      if (!(key in stored)) throw new Error("No such key");
      return stored[key];
    },
  },
  ListWidget: class {
    lines = [];
    addText(text) {
      this.lines.push(text);
      return {};
    }
  },
  Request: class {
    constructor(url) {
      this.url = url;
    }
    async loadJSON() {
      const response = await fetch(this.url, { headers: this.headers });
      this.response = { statusCode: response.status };
      return response.json();
    }
  },
};

const AsyncFunction = Object.getPrototypeOf(api.Request.prototype.loadJSON).constructor;
await new AsyncFunction(...Object.keys(api), await new Response(Deno.stdin.readable).text())(...Object.values(api));
Deno.writeTextFileSync(file, JSON.stringify(stored));
