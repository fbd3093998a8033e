// What the site builder puts in front of the scripts in this folder.

/** A sentence by language code. */
type Message = Record<string, string>;
/** A module: its file's name, or a pack's and where in that it starts and ends. */
type Source = string | [string, number, number];
declare const release: {
  /** Empty under `trunk serve`. */
  id: string;
  site: string;
  wasm: string;
  style: string;
  modules: Source[];
  /** The places in `modules` of those that each part needs, in the order to start them. */
  parts: Record<string, number[]>;
  /** The parts that each route needs. Each route has a written page in each language. */
  needs: Record<string, string[]>;
  /** The key in storage that has the language and the theme, and the field that has them as a query. */
  settings: string[];
  languages: string[];
  /** What the offline copy holds, besides its pages. */
  files: string[];
  messages: Record<"failed" | "crashed" | "again" | "reload" | "example", Message>;
};
type Bundle = {
  /** Packed with LZMA. They and the module that unpacks them are in base 85. */
  archives: string[];
  unpacker: string;
  /** Each file's archive, and where in that it starts and ends. */
  files: Record<string, [number, number, number]>;
  style: string;
};
/** What `crates/unpack` exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(): number;
  start(): number;
};
/** Null on the hosted site. */
declare const bundle: Bundle | null;
/** What wasm-bindgen writes. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  show(): Promise<void>;
  calculate(link: string): Promise<string>;
};
