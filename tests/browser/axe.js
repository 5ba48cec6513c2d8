import axe from 'axe-core';

/** It runs in the page. */
async function findViolations() {
  // Contrast takes most of axe's time, and depends only on how a text and all that it stands on are painted.
  const PAINT = ['color', 'backgroundColor', 'opacity', 'filter', 'fontSize', 'fontWeight'];
  const looks = new Map([[null, '']]);
  function lookOf(element) {
    if (!looks.has(element)) {
      const style = getComputedStyle(element);
      const state = element.matches(':disabled, [aria-disabled="true"]');
      looks.set(
        element,
        `${lookOf(element.parentElement)}/${PAINT.map((key) => style[key])},${state}`,
      );
    }
    return looks.get(element);
  }
  const hasText = (element) =>
    element.matches('input, select, textarea') ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const alike = Map.groupBy(
    [...document.body.querySelectorAll('*')].filter((one) => hasText(one) && one.checkVisibility()),
    (one) => `${one.tagName} ${lookOf(one)}`,
  );
  // axe passes over single characters and signs, so the longest text stands for its group.
  const oneOfEach = [...alike.values()].map((group) =>
    group.reduce((a, b) => (b.textContent.length > a.textContent.length ? b : a)),
  );

  // Both rules about colour need a map of the whole page, which axe draws once for each run.
  const COLOUR = ['color-contrast', 'link-in-text-block'];
  const options = { resultTypes: ['violations'] };
  const rules = Object.fromEntries(COLOUR.map((rule) => [rule, { enabled: false }]));
  const all = await window.axe.run({ ...options, rules });
  const coloured = new Set([...oneOfEach, ...document.querySelectorAll('a[href], [role=link]')]);
  const contrast = await window.axe.run([...coloured], { ...options, runOnly: COLOUR });
  return [...all.violations, ...contrast.violations].map(
    ({ id, nodes }) => `${id}: ${nodes[0].html}`,
  );
}

/** What axe finds wrong with the page as it stands, with all its rules. */
export async function violationsOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(findViolations);
}
