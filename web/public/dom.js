/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. A string child becomes a text node, so nothing is ever parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, children);
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = make('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return make('div', {}, make('h3', {}, title), ...children);
}

/** @param {Child[]} children */
export function note(...children) {
  return make('p', { class: 'note' }, ...children);
}

/** @param {number} fraction */
export const percent = (fraction) => `${fraction * 100}%`;

/**
 * The page's element that matches, which must be of this type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Shows a message, or hides its element if there is none.
 * @param {HTMLElement} element
 * @param {string} [message]
 */
export function tell(element, message = '') {
  if (element.textContent !== message) element.textContent = message;
  element.hidden = !message;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handle
 */
export function onSubmit(form, handle) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    handle();
  });
}

/** A click redraws the page, so the second of a double click would land on some other button. */
export function ignoreSecondClicks() {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (event.detail < 2 || !(event.target instanceof Element)) return;
    if (!event.target.closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('click', ignore, { capture: true });
}
