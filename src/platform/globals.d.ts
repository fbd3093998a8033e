// What the site builder puts in front of the scripts in this folder.

/** A sentence by language code. */
type Message = Record<string, string>;
declare const release: {
  id: string;
  site: string;
  wasm: string;
  catalogue: string;
  files: string[];
  messages: { FAILED_TO_LOAD: Message; CRASHED: Message };
};
/** Gzipped and in base 64, but for the style. */
type Bundle = { wasm: string; catalogue: string; style: string };
/** Null on the hosted site. */
declare const bundle: Bundle | null;
declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  calculate(link: string): Promise<string>;
};
