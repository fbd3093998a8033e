/*
 * Lady Luck: makes {{Lady Luck}} boxes live. Copy to MediaWiki:Gadget-lady-luck.js and set the two addresses.
 * Written in ES5, which is all that older MediaWikis accept in a gadget.
 */
/* global mw */
(function () {
  // The folder that holds embed.js and its frame scripts: your copy of the site, or a script CDN.
  var SCRIPTS = "https://example.org/lady-luck/";
  // Where "open in full" leads. Leave it empty if the site is in the folder above.
  var SITE = "";
  var loaded = false;

  mw.hook("wikipage.content").add(function () {
    if (loaded) {
      document.dispatchEvent(new Event("lady-luck:scan"));
    } else if (document.querySelector("div.lady-luck")) {
      var script = document.createElement("script");
      script.src = SCRIPTS + "embed.js";
      // Many wikis forbid frames from other hosts; a srcdoc frame needs only the script's host.
      script.dataset.frame = "srcdoc";
      script.dataset.site = SITE;
      document.head.appendChild(script);
      loaded = true;
    }
  });
})();
