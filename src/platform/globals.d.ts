// What the site builder puts in front of the scripts in this folder.

/** A sentence by language code. */
type Message = Record<string, string>;
declare const release: {
  /** Empty under `trunk serve`. */
  id: string;
  site: string;
  wasm: string;
  style: string;
  /** The files of each part, in the order to start them. */
  parts: Record<string, string[]>;
  /** The parts that each route needs. Each route has a written page in each language. */
  needs: Record<string, string[]>;
  languages: string[];
  /** What the offline copy holds, besides its pages. */
  files: string[];
  messages: Record<"failed" | "crashed" | "again" | "reload" | "example", Message>;
};
/** The files are gzipped, and in base 64. */
type Bundle = { files: Record<string, string>; style: string };
/** Null on the hosted site. */
declare const bundle: Bundle | null;
/** What wasm-bindgen writes. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  show(): Promise<void>;
  calculate(link: string): Promise<string>;
};
