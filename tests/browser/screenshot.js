// Photographs dist/.
//   node tests/browser/screenshot.js FOLDER [ROUTE...] [--size small,desktop] [--locale it] [--dark] [--decisions 3] [--deal]
// The sizes are in support/chromium.js. --decisions and --deal play first.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch, SIZES } from "./support/chromium.js";
import { awaiting, play, playDeal } from "./support/play.js";
import { serve } from "./support/server.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "small,sideways,desktop" },
    locale: { type: "string", default: "en-GB" },
    dark: { type: "boolean" },
    decisions: { type: "string" },
    deal: { type: "boolean" },
  },
});
const [folder = "target/screenshots", ...routes] = positionals;
await mkdir(folder, { recursive: true });
const site = await serve();
const browser = await launch();
try {
  for (const route of routes.length > 0 ? routes : [""]) {
    const colorScheme = values.dark ? "dark" : "light";
    const page = await browser.newPage({ locale: values.locale, colorScheme, serviceWorkers: "block" });
    page.on("console", (message) => message.type() === "error" && console.error(message.text(), message.location().url));
    await page.goto(site.url + route);
    await page.waitForSelector("main");
    if (route.startsWith("#/new/")) await awaiting(page);
    if (values.deal) await playDeal(page);
    if (values.decisions) await play(page, { decisions: Number(values.decisions) });
    for (const size of values.size.split(",")) {
      await page.setViewportSize(SIZES[size]);
      await page.waitForLoadState("networkidle");
      const name = route.replace(/\?.*/, "").replace(/\W+/g, "-").replace(/^-|-$/g, "") || "home";
      const path = join(folder, `${name}-${size}.png`);
      await page.screenshot({ path, animations: "disabled" });
      console.log(path);
    }
    await page.close();
  }
} finally {
  await browser.close();
  await site.stop();
}
