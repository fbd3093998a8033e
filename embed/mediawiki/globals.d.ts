/** MediaWiki, for the gadget. */
declare const mw: { hook(name: string): { add(handler: () => void): void } };
