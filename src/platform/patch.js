// Puts new markup into an element at the least cost.
/* exported patch */

const POSTPONE_MS = 100;

/**
 * Makes `own`'s children like `wanted`'s, keeping the nodes that it can: they need no new styles, and keep the focus.
 * @param {Element} own
 * @param {Element} wanted
 */
function morph(own, wanted) {
  let node = own.firstChild;
  for (const next of [...wanted.childNodes]) {
    const following = node?.nextSibling ?? null;
    if (!node) own.append(next);
    else if (node.isEqualNode(next)) {
      // Nothing to do.
    } else if (node instanceof Text && next instanceof Text) node.data = next.data;
    // A frame whose address changed would add to the history.
    else if (
      node instanceof Element &&
      next instanceof Element &&
      node.tagName === next.tagName &&
      node.tagName !== "IFRAME"
    ) {
      for (const name of node.getAttributeNames()) if (!next.hasAttribute(name)) node.removeAttribute(name);
      for (const name of next.getAttributeNames()) {
        const value = next.getAttribute(name) ?? "";
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      }
      morph(node, next);
    } else node.replaceWith(next);
    node = following;
  }
  while (node && own.lastChild !== node) own.lastChild?.remove();
  node?.remove();
}

/** @type {WeakMap<Element, number>} */
const postponed = new WeakMap();
/** @type {WeakSet<Element>} */
const offScreen = new WeakSet();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) offScreen[isIntersecting ? "delete" : "add"](target);
});

/**
 * Charts, tables and working that nobody can see wait for a pause in the typing. Named results never wait.
 * @param {Element} element
 * @param {string} innerHTML
 */
function patch(element, innerHTML) {
  const apply = () => morph(element, Object.assign(document.createElement(element.tagName), { innerHTML }));
  const unseen = offScreen.has(element) || element.matches("details:not([open]) > dl");
  clearTimeout(postponed.get(element));
  if (!element.firstChild) element.innerHTML = innerHTML;
  else if (unseen && !innerHTML.includes("data-result")) postponed.set(element, window.setTimeout(apply, POSTPONE_MS));
  else apply();
  if (element.matches(".chart, table")) watcher.observe(element);
}
