// Says what is wrong if the game can't start here. It is in old JavaScript, for old browsers,
// and the build puts it inside the page, so that it needs no download of its own.
(function () {
  var page = document.documentElement;

  function fail(id) {
    if (page.getAttribute("data-state") === "failed") return;
    page.setAttribute("data-state", "failed");
    document.getElementById(id).removeAttribute("hidden");
    document.getElementById("game").style.display = "none";
  }

  function isStyled(name) {
    return getComputedStyle(page).getPropertyValue(name);
  }

  function failToDownload() {
    if (!page.getAttribute("data-state")) fail("download");
  }

  if (location.protocol === "file:") fail("as-file");
  else if (!window.WebAssembly || !CSS.supports("selector(:has(a))")) fail("too-old");
  else if (!CSS.supports("width: 1cqh")) fail("too-old");
  else if (!isStyled("--gold") || !isStyled("--shade")) failToDownload();
  else {
    var script = document.createElement("script");
    script.type = "module";
    script.src = document.getElementById("main").href;
    script.onerror = failToDownload;
    setTimeout(failToDownload, 45000);
    document.head.appendChild(script);
  }
})();
