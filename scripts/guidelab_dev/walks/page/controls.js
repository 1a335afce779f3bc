// Seeded controls of many kinds.
let state = settings.seed;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const pick = (items) => items[between(0, items.length - 1)];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const title = (most = 2) =>
  times(between(1, most), () => pick(settings.words)).join(" ").replace(/./, (first) => first.toUpperCase());

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (text, onclick, properties = {}) => make("button", { onclick, ...properties }, text);
const row = (...children) => make("div", { className: "row" }, ...children);
const labelled = (input) => row(make("span", {}, title()), input);
const tick = (properties) => row(make("label", {}, make("input", properties), " " + title(3)));

const spinBox = () => labelled(make("input", { type: "number", value: between(1, 40) }));

function selectOnly(element) {
  for (const other of element.parentNode.children) other.ariaSelected = other === element;
}

function control() {
  return pick([
    () => labelled(make("input", { type: "text", spellcheck: false, value: pick(["", title()]) })),
    () => labelled(make("input", { type: "text", spellcheck: false, placeholder: title() })),
    spinBox,
    () => labelled(make("select", {}, ...times(between(3, 12), () => make("option", {}, title())))),
    () => {
      const shown = make("span", {}, "50");
      const oninput = (event) => (shown.textContent = event.target.value);
      return row(make("span", {}, title()), make("input", { type: "range", oninput }), shown);
    },
    () => tick({ type: "checkbox", checked: random() < 0.4 }),
    () => tick({ type: "checkbox", className: pick(["", "switch"]) }),
    () => {
      const name = String(random());
      return make("div", {}, ...times(between(2, 4), (index) => tick({ type: "radio", name, checked: !index })));
    },
    () => row(...times(between(1, 3), () => button(title(), command))),
  ])();
}

function list(count) {
  const item = () => {
    const name = title(3);
    return make("div", {
      role: "option",
      ariaLabel: name,
      onclick: (event) => selectOnly(event.currentTarget),
      ondblclick: form,
    }, name, make("small", { ariaHidden: true }, between(1, 900) + " KB"));
  };
  const onkeydown = (event) => {
    const chosen = event.currentTarget.querySelector("[aria-selected=true]");
    const next = { ArrowDown: chosen?.nextSibling, ArrowUp: chosen?.previousSibling }[event.key];
    if (next) selectOnly(next);
    if (next) event.preventDefault();
  };
  return make("div", { role: "listbox", className: "pane", tabIndex: 0, onkeydown }, ...times(count, item));
}

// A list that narrows as one types.
function search(count) {
  const results = list(count), all = [...results.children], input = make("input", { type: "text", spellcheck: false });
  input.oninput = () => {
    results.replaceChildren(...all.filter((item) => item.ariaLabel.toLowerCase().includes(input.value.toLowerCase())));
    if (results.firstChild) selectOnly(results.firstChild);
  };
  return [input, results];
}

// A chart or a sample of text that follows controls elsewhere, or the row under the pointer.
function preview(followsHover) {
  const element = make("div", { className: "pane preview" }), charts = random() < 0.5, text = title(60);
  const paint = () => {
    element.style.font = `${between(12, 17)}px monospace`;
    element.style.color = `hsl(${between(0, 360)} 50% 55%)`;
    element.replaceChildren(...(charts ? bars(14, 200) : [text]));
  };
  element.addEventListener("refresh", paint);
  element.classList.toggle("follows-hover", followsHover);
  paint();
  return element;
}

const bars = (count, tallest) => times(count, () => make("i", { style: `height: ${between(2, tallest)}px` }));
const refresh = (selector) => document.querySelector(selector)?.dispatchEvent(new Event("refresh"));
oninput = onclick = (event) => event.target.matches("input, select, [role=option]") && refresh(".preview");
onmouseover = (event) => event.target.role === "option" && refresh(".follows-hover");

function texture() {
  const tile = make("canvas", { width: 700, height: 700 }), pen = tile.getContext("2d"), hue = between(0, 360);
  const largest = pick([8, 20, 50]);
  pen.fillStyle = `hsl(${hue} 60% ${pick([0, 12, 30, 90])}%)`;
  pen.fillRect(0, 0, 700, 700);
  times(pick([150, 1500, 4000]), () => {
    pen.fillStyle = `hsl(${hue + between(0, 120)} 65% ${between(15, 70)}% / ${random()})`;
    pen.beginPath();
    pen.ellipse(between(0, 700), between(0, 700), between(1, largest), between(1, largest), random() * 3, 0, 7);
    pen.fill();
  });
  return tile;
}

// A picture that a drag pans or turns, and the wheel zooms. A read-out follows the pointer over it.
function canvas(readOut) {
  const element = make("canvas", { role: "img", ariaLabel: "canvas" }), tile = texture();
  const turns = random() < 0.25, plots = random() < 0.5, view = { x: 0, y: 0, zoom: 1 };
  const paint = () => {
    const [width, height] = [element.width, element.height] = [element.clientWidth, element.clientHeight];
    const pen = element.getContext("2d"), pattern = pen.createPattern(tile, "repeat");
    const centred = new DOMMatrix().translate(width / 2, height / 2);
    const moved = turns ? centred.rotate((view.x + view.y) / 5) : centred.translate(view.x, view.y);
    pattern.setTransform(moved.scale(view.zoom));
    pen.fillStyle = pattern;
    pen.fillRect(0, 0, width, height);
  };
  element.style.cursor = pick(["", "", "", "grab", "crosshair"]);
  element.onpointermove = (event) => {
    readOut.replaceChildren(...(plots ? bars(10, 14) : []), ` [${event.x - view.x} ${event.y - view.y}]: ${between(0, 9999)}`);
    if (event.buttons !== 1) return;
    view.x += event.movementX;
    view.y += event.movementY;
    paint();
  };
  element.onwheel = (event) => {
    view.zoom *= event.deltaY > 0 ? 0.95 : 1.05;
    paint();
  };
  new ResizeObserver(paint).observe(element);
  return element;
}
