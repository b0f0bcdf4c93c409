// As much of Scriptable's API as the widget uses.
declare class Font {
  static systemFont(size: number): Font;
  static boldSystemFont(size: number): Font;
}

declare class ListWidget {
  url: string;
  refreshAfterDate: Date;
  addText(text: string): { font: Font };
  presentSmall(): Promise<void>;
}

declare class Request {
  constructor(url: string);
  headers: Record<string, string>;
  timeoutInterval: number;
  response: { statusCode: number };
  loadJSON(): Promise<ReturnType<typeof JSON.parse>>;
}

declare const Keychain: {
  contains(key: string): boolean;
  get(key: string): string;
  set(key: string, value: string): void;
  remove(key: string): void;
};
declare const Script: { setWidget(widget: ListWidget): void; complete(): void };
declare const config: { runsInWidget: boolean };
