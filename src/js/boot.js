// Starts the app, and does what must work even when the app does not: fetching updates and explaining a failure.
// The app reaches it through `window.tressette` (see src/web/platform/shell.rs).
(() => {
  "use strict";

  const HOUR = 60 * 60 * 1000;

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
  let installPrompt;
  let record = "";
  let troubled = false;
  let askedToKeepStorage = false;

  const announceChange = () => window.dispatchEvent(new Event("tressette-shell"));

  /** A first install also waits for a moment: with nothing active, and then as the active worker too. */
  function waitingUpdate() {
    const { active, waiting } = registration ?? {};
    return active && waiting !== active ? waiting : null;
  }

  /** Reloads, into the newer build if one is ready. */
  function reload() {
    const update = waitingUpdate();
    if (!update) return location.reload();
    update.addEventListener("statechange", () => {
      if (update.state === "activated" || update.state === "redundant") location.reload();
    });
    update.postMessage("activate");
  }

  async function keepUpdated() {
    const workers = navigator.serviceWorker;
    // When another tab takes an update, this build's files are gone: follow it. Every move is already saved.
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
    });

    const current = await workers.register("sw.js", { updateViaCache: "none" });
    registration = current;
    const watchInstall = () => current.installing?.addEventListener("statechange", announceChange);
    current.addEventListener("updatefound", watchInstall);
    watchInstall();
    announceChange();

    // An installed app may stay open for weeks, and links within it are not navigations.
    const check = () => {
      if (!document.hidden && navigator.onLine) current.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", check);
    window.addEventListener("online", check);
    setInterval(check, HOUR);
  }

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
   * @param {string} name
   * @param {BlobPart[]} parts
   */
  function download(name, parts) {
    const href = URL.createObjectURL(new Blob(parts, { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), HOUR);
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
      reload();
    });
    document.getElementById("app")?.remove();
    document.body.appendChild(page);
    page.focus();
  }

  /**
   * Fails for a missing file even if the host answers with a page of its own.
   * @param {string} address
   */
  async function fetchFile(address) {
    const response = await fetch(address);
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(address);
    return response;
  }

  async function startApp() {
    if (typeof WebAssembly !== "object") return showTrouble("unsupported");
    const files = document.querySelector("meta[name=app]");
    const address = (/** @type {string} */ name) => new URL(files?.getAttribute(name) ?? "", document.baseURI).href;
    try {
      const [app, wasm] = await Promise.all([import(address("data-js")), fetchFile(address("data-wasm"))]);
      await app.default({ module_or_path: wasm });
    } catch (error) {
      showTrouble(error instanceof WebAssembly.CompileError ? "unsupported" : "unloaded");
    }
  }

  Object.assign(window, {
    tressette: {
      updateReady: () => Boolean(waitingUpdate()),
      reload,
      copy,
      download,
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

  // The offline copy downloads after the app, so as not to slow the first visit.
  // Plain HTTP and some private windows have no service worker: the game then plays online only.
  startApp().then(keepUpdated).catch(() => {});
})();
