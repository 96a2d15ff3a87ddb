// Makes and joins groups through the page's hooks.
import { NAMES, press, untilShown } from "./friends.js";

/** Returns the group's link from `#` on. */
export async function createGroup({ page, site }, relay, rules = "") {
  await page.goto(`${site.url}#/new-group?relay=${relay.url}&level=beginner&pace=instant&${rules}`);
  await page.fill('[name="group"]', "Giovedì");
  await page.fill('[name="name"]', NAMES[0]);
  await press(page, "create-group");
  return new URL(await page.getAttribute("[data-group-link]", "data-group-link")).hash;
}

export async function joinGroup({ page, site }, link, name) {
  await page.goto(site.url + link);
  await page.fill('[name="name"]', name);
  await press(page, "join");
  await untilShown(page, "[data-group-link]");
}

/** Each member's games and wins, by name. */
export const figures = (page) =>
  page.$$eval("[data-member]", (rows) => Object.fromEntries(rows.map(({ dataset }) => [dataset.member, [+dataset.games, +dataset.won]])));
