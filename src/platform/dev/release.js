// What `trunk serve` has in place of a release's manifest: one WASM file, no parts and no offline copy.
Object.assign(window, {
  bundle: null,
  release: /** @satisfies {typeof release} */ ({
    id: "",
    site: "",
    wasm: "lady-luck_bg.wasm",
    style: "",
    modules: [],
    parts: {},
    needs: {},
    settings: [],
    languages: ["en", "ru"],
    files: [],
    messages: {
      failed: { en: "Lady Luck could not load." },
      crashed: { en: "Lady Luck panicked. The console says where." },
      again: { en: "Try again" },
      reload: { en: "Reload" },
      example: { en: "Open the example" },
    },
  }),
});
