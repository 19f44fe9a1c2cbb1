// The cabinet in real elements, for a screen reader. src/cabinet/mirror.rs says what they hold.

// The page is described this long after its picture has changed, and so never while it is idle.
const DELAY_MS = 100;
const NEWS_KEPT = 12;
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
// In reading order, as the description names them.
const AROUND = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

const main = document.querySelector("main");
const [heading, grid, help, text, buttons, log] = main.children;

let shown = { rows: [] };
// The board's column and row that has the focus, or will have it.
let at = [0, 0];
// Someone is using these elements, so the focus must not be lost when one of them goes.
let isInUse = false;

function make(tag, role) {
  const element = document.createElement(tag);
  if (role) element.setAttribute("role", role);
  return element;
}

// Elements are kept and changed as little as can be, since a screen reader holds its place by them.
function fill(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, place) => update(parent.children[place] ?? parent.appendChild(create()), item, place));
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
}

function say(line) {
  log.append(Object.assign(make("p"), { textContent: line }));
  if (log.children.length > NEWS_KEPT) log.firstChild.remove();
}

const placeAt = ([col, row]) => shown.rows[row]?.[col];
const cellAt = ([col, row]) => grid.children[row]?.children[col];
const plus = ([col, row], [across, down]) => [col + across, row + down];

function showButtons(controls) {
  const old = new Map([...buttons.children].map((button) => [button.value, button]));
  const wanted = controls.map(({ target, name, isEnabled, isOn }) => {
    const button = old.get(target) ?? Object.assign(make("button"), { value: target });
    old.delete(target);
    setText(button, name);
    setAttribute(button, "aria-disabled", isEnabled ? null : true);
    setAttribute(button, "aria-pressed", isOn);
    return button;
  });
  for (const button of old.values()) button.remove();
  wanted.forEach((button, place) => buttons.children[place] === button || buttons.insertBefore(button, buttons.children[place] ?? null));
}

function show(mirror) {
  const isAnotherPage = mirror.title !== shown.title || mirror.rows.length !== shown.rows.length;
  shown = mirror;
  document.documentElement.lang = mirror.language;
  setText(heading, mirror.title);
  setText(help, mirror.help);
  if (!placeAt(at) && mirror.rows.length > 0) at = [0, 0];
  grid.hidden = mirror.rows.length === 0;
  fill(grid, mirror.rows, () => make("div", "row"), (line, places, row) =>
    fill(line, places, () => make("div", "gridcell"), (cell, { name }, col) => {
      setText(cell, name);
      setAttribute(cell, "tabindex", col === at[0] && row === at[1] ? 0 : -1);
    }),
  );
  fill(text, mirror.text, () => make("p"), setText);
  showButtons(mirror.controls);
  const hasFocus = main.contains(document.activeElement);
  if (isInUse && (isAnotherPage || !hasFocus)) (cellAt(at) ?? buttons.firstChild)?.focus();
}

// The next square that is neither dug nor flagged, going round. Those beside a dug one come first.
function nextUndecided(isBackward) {
  const all = shown.rows.flatMap((places, row) => places.map((_, col) => [col, row]));
  const here = at[1] * shown.rows[0].length + at[0];
  const others = [...all.slice(here + 1), ...all.slice(0, here)];
  const undecided = [...(isBackward ? others.reverse() : others), at].filter((it) => placeAt(it).kind === "undecided");
  return undecided.find((it) => AROUND.some((step) => placeAt(plus(it, step))?.kind === "open")) ?? undecided[0];
}

function readAround() {
  const part = (step, way) => placeAt(plus(at, step)) && `${shown.ways[way]}: ${placeAt(plus(at, step)).name}.`;
  say(AROUND.map(part).filter(Boolean).join(" "));
}

export function mirrorCalls(tell) {
  let timer;
  const describe = () => {
    timer = clearTimeout(timer);
    tell({ type: "describe" });
  };
  function use(target, how) {
    isInUse = true;
    if (target) tell({ type: "use", target, how });
    if (how !== "point") describe();
  }
  function placeOf(cell) {
    const indexOf = (element) => [...element.parentNode.children].indexOf(element);
    cellAt(at)?.setAttribute("tabindex", -1);
    cell.tabIndex = 0;
    at = [indexOf(cell), indexOf(cell.parentNode)];
    return placeAt(at);
  }

  // Each of these gives what a key does here, if anything. The other keys are the cabinet's.
  function onBoard({ key, shiftKey }) {
    const go = (to) => () => to && cellAt(to)?.focus();
    const isField = shown.ways.length > 0;
    if (STEPS[key]) return go(plus(at, STEPS[key]));
    return {
      home: go([0, at[1]]),
      end: go([shown.rows[0].length - 1, at[1]]),
      enter: () => use(placeAt(at).target, "press"),
      " ": () => use(placeAt(at).target, "press"),
      f: isField && (() => use(placeAt(at).target, "flag")),
      a: isField && readAround,
      u: isField && (() => go(nextUndecided(shiftKey))()),
    }[key.toLowerCase()];
  }
  function onButton({ key, target }) {
    const sibling = { ArrowUp: "previousSibling", ArrowDown: "nextSibling" }[key];
    if (sibling) return () => target[sibling]?.focus();
    return ["Enter", " "].includes(key) && (() => target.click());
  }

  main.addEventListener("keydown", (event) => {
    if (event.key === "Tab") return event.stopPropagation();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const act = grid.contains(event.target) ? onBoard(event) : onButton(event);
    if (!act) return;
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat || STEPS[event.key]) act();
  });
  // In a game Tab is the game's, so the shelf is where a keyboard comes in.
  document.body.addEventListener("keydown", (event) => event.key === "Tab" && shown.isShelf && event.stopPropagation());
  const isCell = (element) => element.matches("[role=gridcell]");
  main.addEventListener("focusin", ({ target }) => {
    const place = isCell(target) && placeOf(target);
    // `show` moves the focus while the module is still in its call.
    queueMicrotask(() => use(place.target, "point"));
  });
  main.addEventListener("click", ({ target }) => use(isCell(target) ? placeOf(target).target : target.value, "press"));
  document.querySelector("canvas").addEventListener("pointerdown", () => {
    isInUse = false;
    document.activeElement?.blur();
  });

  return {
    pictureChanged() {
      timer ??= setTimeout(describe, DELAY_MS);
    },
    mirror: show,
    say,
  };
}
