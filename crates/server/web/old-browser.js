// In a browser that is too old for the client, shows one sentence that says so, and stops the page.
// It must run anywhere, so it is not a module and uses only the JavaScript of 2009.

// Safari 15.4, Chrome 98 and Firefox 114 are the first with all of these. docs/install.md says what needs each.
var isRecent = !!(window.HTMLDialogElement && window.structuredClone && window.BroadcastChannel && Object.hasOwn);
// Trusted Types came later than module workers, and would refuse the trial below.
var hasModuleWorkers = !!window.trustedTypes;
try {
  if (!hasModuleWorkers) {
    // Only a browser that has them asks for a worker's type. Nothing starts, as the address is not a valid one.
    new Worker("https://", {
      get type() {
        hasModuleWorkers = true;
        return "module";
      },
    });
  }
} catch (_) {}

var sentences = document.getElementById("old-browser");
if (isRecent && hasModuleWorkers) {
  sentences.parentNode.removeChild(sentences);
} else {
  showInOwnLanguage(sentences);
  if (window.stop) window.stop();
}

function showInOwnLanguage(sentences) {
  var wanted = [].concat(navigator.languages || navigator.language || [], "en");
  var own = null;
  var index = 0;
  while (!own) own = sentences.querySelector("p:lang(".concat(wanted[index++].split("-")[0], ")"));
  own.removeAttribute("hidden");
  sentences.removeAttribute("hidden");
  document.documentElement.lang = own.lang;
}
