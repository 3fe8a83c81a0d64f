// Tells the user of too old a browser why Tenfold fails there. It is a plain script in the syntax of 2009,
// so that it runs where the modules cannot even be parsed.
// biome-ignore-all lint/complexity/useArrowFunction: old syntax
// biome-ignore-all lint/complexity/useOptionalChain: old syntax

(function () {
  // The first came with Safari 16.4 and Firefox 128, and the second with Chrome 112.
  if (window.CSS && "registerProperty" in CSS && CSS.supports("animation-composition", "add")) return;
  var notice = document.createElement("div");
  notice.className = "old-browser";
  notice.setAttribute("role", "alert");
  var words = notice.appendChild(document.createElement("p"));
  var anyway = notice.appendChild(document.createElement("button"));
  anyway.className = "button";
  /** @param {typeof String} t */
  function write(t) {
    words.textContent = t(
      "This browser is too old for Tenfold, which needs Chrome or Edge 112, Safari 16.4 or Firefox 128. Update it, or open this page in another. On an iPhone or iPad, update iOS. Your games are safe.",
    );
    anyway.textContent = t("Try anyway");
  }
  write(String);
  // It stays in English only where ui/i18n.js cannot run either.
  addEventListener("tenfold:language", function (event) {
    write(/** @type {CustomEvent} */ (event).detail);
  });
  anyway.addEventListener("click", function () {
    document.body.removeChild(notice);
  });
  document.body.appendChild(notice);
})();
