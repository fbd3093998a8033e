// What the site builder puts in front of the scripts in this folder.

/** A sentence by language code. */
type Message = Record<string, string>;
declare const release: {
  id: string;
  site: string;
  wasm: string;
  glue: string;
  /** The files of each part, in the order to start them. */
  parts: Record<string, string[]>;
  /** The part that each route needs, if any. */
  needs: Record<string, string>;
  /** Each route has a written page in each language. */
  routes: string[];
  languages: string[];
  catalogue: string;
  files: string[];
  messages: { FAILED_TO_LOAD: Message; CRASHED: Message };
};
/** Gzipped and in base 64, but for the style. */
type Bundle = { wasm: string; catalogue: string; style: string };
/** Null on the hosted site. */
declare const bundle: Bundle | null;
/** What wasm-bindgen writes: a module on the hosted site, and `wasm_bindgen` beside a bundle. */
type Glue = {
  default(options: { module_or_path: Response }): Promise<WebAssembly.Exports>;
  show(): Promise<void>;
  calculate(link: string): Promise<string>;
};
declare const wasm_bindgen: Glue["default"] & Omit<Glue, "default">;
