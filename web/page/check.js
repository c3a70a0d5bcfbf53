// Says what is wrong if the game can't start here. It is in old JavaScript, for old browsers.
(function () {
  var page = document.documentElement;

  function fail(id) {
    if (page.getAttribute("data-state") === "failed") return;
    page.setAttribute("data-state", "failed");
    document.getElementById(id).removeAttribute("hidden");
  }

  var hasAll =
    window.WebAssembly &&
    window.Promise &&
    Promise.withResolvers &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))");
  if (location.protocol === "file:") fail("as-file");
  else if (!hasAll) fail("too-old");
  else {
    var script = document.createElement("script");
    script.type = "module";
    script.src = document.getElementById("main").href;
    script.onerror = function () {
      fail("download");
    };
    document.head.appendChild(script);
  }
})();
