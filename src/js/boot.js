// Starts the app, and does what must work even when the app does not: showing progress and explaining a failure.
// The app reaches it through `window.tressette` (see src/web/platform/shell.rs).
(() => {
  "use strict";

  const HOUR = 60 * 60 * 1000;
  /** A line is slow if the app takes longer than this to come. */
  const SLOW_START = 8000;
  /** A download that brings nothing for this long is said to be late. */
  const LATE = 5000;
  /** After this long it is begun again. */
  const STALLED = 20000;

  /** @type {{ untilQuiet(): Promise<void>, start(): Promise<void>, reload(): void }} */
  const offline = Reflect.get(window, "offline");
  /** @type {File | undefined} */
  let unsaved;
  /** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
  let installPrompt;
  const files = document.querySelector("meta[name=app]");
  /** @type {WebAssembly.Exports} */
  let primary;
  let hasLaterCode = !files?.getAttribute("data-later");
  let onLaterCode = () => {};
  let isLaterCodeLate = false;
  /** @type {AbortController | undefined} */
  let laterFetch;
  let laterRetry = 0;
  let laterFailures = 0;
  let record = "";
  let troubled = false;
  let askedToKeepStorage = false;

  const address = (/** @type {string} */ name) => new URL(files?.getAttribute(name) ?? "", document.baseURI).href;
  const announceChange = () => window.dispatchEvent(new Event("tressette-shell"));

  /**
   * Puts text on the clipboard, and says whether that worked.
   * @param {string} text
   */
  async function copy(text) {
    if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
    // Plain HTTP has no clipboard object, only the older command.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }

  /**
   * Says whether the file was offered. An installed iOS app may save nothing from a link, so there it is kept to be shared.
   * @param {string} name
   * @param {BlobPart[]} parts
   */
  function download(name, parts) {
    const type = { json: "application/json", csv: "text/csv", ics: "text/calendar", png: "image/png" }[name.replace(/.*\./, "")];
    const file = new File(parts, name, { type });
    if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] })) {
      unsaved = file;
      return false;
    }
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), HOUR);
    return true;
  }

  /**
   * Replaces the app with a plain message.
   * @param {"unsupported" | "unloaded" | "crashed"} kind
   * @param {unknown} [cause]
   */
  function showTrouble(kind, cause) {
    if (troubled) return;
    troubled = true;
    const chosen = kind === "crashed" ? [document.documentElement.lang] : [];
    const template = [...chosen, ...navigator.languages, "en"]
      .map((language) => document.getElementById(`trouble-${language.slice(0, 2)}`))
      .find(Boolean);
    if (!(template instanceof HTMLTemplateElement)) return;

    const page = document.createElement("main");
    page.className = "trouble";
    page.lang = template.id.slice(-2);
    page.tabIndex = -1;
    page.dataset.trouble = kind;
    template.content.querySelectorAll(`[data-for~="${kind}"]`).forEach((part) => page.appendChild(part));
    const field = page.querySelector("textarea");
    const build = document.querySelector("meta[name=build]")?.getAttribute("content");
    if (field) field.value = `${record}\n\n${cause}\nbuild ${build}`.trim();
    page.addEventListener("click", async ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (target.dataset.action === "copy-record" && field) {
        field.select();
        if (await copy(field.value)) target.textContent = target.dataset.done ?? "";
        return;
      }
      if (target.dataset.action === "home") history.replaceState(null, "", location.pathname);
      offline.reload();
    });
    document.getElementById("splash")?.remove();
    document.getElementById("app")?.remove();
    document.body.appendChild(page);
    page.focus();
  }

  /**
   * Fails for a missing file even if the host answers with a page of its own.
   * @param {string} path
   * @param {AbortSignal} [signal]
   */
  async function fetchFile(path, signal) {
    const response = await fetch(path, { signal });
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(path);
    return response;
  }

  /** What the oldest browsers that we name were the last to get. */
  const isSupported = () =>
    typeof WebAssembly === "object" &&
    CSS.supports("container-type", "size") &&
    "inert" in HTMLElement.prototype &&
    "timeout" in AbortSignal &&
    typeof HTMLDialogElement === "function";

  /**
   * @param {Response} response
   * @param {number} size
   */
  async function showProgress(response, size) {
    const [bar, reader] = [document.querySelector("#splash progress"), response.body?.getReader()];
    for (let part, bytes = 0; (part = await reader?.read())?.value; ) {
      bytes += part?.value?.length ?? 0;
      bar?.setAttribute("value", String(bytes / size));
    }
  }

  function noteLate() {
    isLaterCodeLate = true;
    announceChange();
  }

  /** @param {AbortController} fetching */
  async function loadLaterCode(fetching) {
    let timers = [0];
    const expectMore = () => {
      timers.forEach(clearTimeout);
      timers = [setTimeout(noteLate, LATE), setTimeout(() => fetching.abort(), STALLED)];
    };
    const parts = [];
    try {
      expectMore();
      const reader = (await fetchFile(address("data-later"), fetching.signal)).body?.getReader();
      for (let part; (part = (await reader?.read())?.value); expectMore()) parts.push(part);
    } finally {
      timers.forEach(clearTimeout);
    }
    const module = await WebAssembly.compile(await new Response(new Blob(parts)).arrayBuffer());
    // Twice would reset its statics.
    if (laterFetch !== fetching) throw new Error("Another try has begun");
    isLaterCodeLate = false;
    // Instantiating the second file fills in the first one's table of functions.
    await WebAssembly.instantiate(module, { __wasm_split: primary });
  }

  /** Keeps trying until it has come. A try that is under way is given up only if it is late. */
  async function fetchLaterCode() {
    if (hasLaterCode || !primary || (laterFetch && !isLaterCodeLate)) return;
    clearTimeout(laterRetry);
    laterFetch?.abort();
    const fetching = (laterFetch = new AbortController());
    try {
      await loadLaterCode(fetching);
    } catch {
      if (laterFetch !== fetching) return;
      laterFetch = undefined;
      laterRetry = setTimeout(fetchLaterCode, Math.min(1000 * 2 ** laterFailures++, STALLED));
      return noteLate();
    }
    hasLaterCode = true;
    onLaterCode();
  }

  /** What the first file imports from wasm_split's loader. The second is fetched when it is wanted, not on this call. */
  const splitImports = {
    __wasm_split_load_later(/** @type {number} */ callback, /** @type {number} */ data) {
      onLaterCode = () => /** @type {WebAssembly.Table} */ (primary.__indirect_function_table).get(callback)(data, true);
    },
  };

  async function startApp() {
    if (!isSupported()) return showTrouble("unsupported");
    try {
      const [app, wasm] = await Promise.all([import(address("data-js")), fetchFile(address("data-wasm"))]);
      showProgress(wasm.clone(), Number(files?.getAttribute("data-bytes"))).catch(() => {});
      primary = await app.default({ module_or_path: wasm });
    } catch (error) {
      showTrouble(error instanceof WebAssembly.CompileError ? "unsupported" : "unloaded");
    }
  }

  Object.assign(window, {
    tressette: {
      ...offline,
      splitImports,
      isLaterCodeLate: () => isLaterCodeLate,
      fetchLaterCode,
      copy,
      download,
      shareDownload: () => navigator.share({ files: unsaved && [unsaved] }).then(() => true, () => false),
      canShare: () => "share" in navigator,
      share(/** @type {string} */ text, /** @type {string} */ url) {
        // Closing the sheet without choosing counts as a failure.
        navigator.share({ text, url }).catch(() => {});
      },
      keepStorage() {
        // Firefox asks the player, so once a visit is enough.
        if (!askedToKeepStorage) navigator.storage?.persist?.().catch(() => {});
        askedToKeepStorage = true;
      },
      // Only iOS and iPadOS have both this property and a touch screen; it is true once installed.
      needsIosDirections: () => "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0,
      canInstall: () => Boolean(installPrompt),
      install() {
        // A prompt can be shown only once.
        installPrompt?.prompt().catch(() => {});
        installPrompt = undefined;
        announceChange();
      },
      rememberRecord(/** @type {string} */ text) {
        record = text;
      },
      fetchText: (/** @type {string} */ path) => fetchFile(path).then((file) => file.text()).catch(() => {}),
      unloaded: () => showTrouble("unloaded"),
      crashed: (/** @type {string} */ cause) => showTrouble("crashed", cause),
    },
  });

  window.addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = /** @type {typeof installPrompt} */ (event);
    announceChange();
  });
  window.addEventListener("appinstalled", () => {
    installPrompt = undefined;
    announceChange();
  });

  // A trap, such as running out of memory, stops the app without a panic.
  const onTrap = (/** @type {unknown} */ error) => {
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) showTrouble("crashed", error);
  };
  window.addEventListener("error", (event) => onTrap(event.error));
  window.addEventListener("unhandledrejection", (event) => onTrap(event.reason));

  // What play does not need waits until it has left the network alone.
  const markSlowLine = (/** @type {boolean} */ isSlow) => document.documentElement.toggleAttribute("data-slow-line", isSlow);
  const slowStart = setTimeout(markSlowLine, SLOW_START, true);
  const quiet = startApp().then(() => clearTimeout(slowStart)).then(offline.untilQuiet);
  quiet.then(() => markSlowLine(false)).catch(() => {});
  quiet.then(fetchLaterCode).catch(() => {});
  quiet.then(offline.start).catch(() => {});
})();
