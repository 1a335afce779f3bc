// An application made of those controls: tabs, menus, dialogs and a command palette.
const easing = between(10, 30) / 100; // seconds
const phone = settings.manner === "phone";
const body = document.body, main = make("main"), footer = make("footer", {}, "Ready");
const pane = (count, className = "pane") => make("div", { className }, ...times(count, control));
const editor = () =>
  make("textarea", { ariaLabel: "text", spellcheck: false, value: times(80, () => title(9)).join("\n") });
const layouts = phone
  ? [() => [pane(16)], () => [list(30)]]
  : [
      () => [pane(between(8, 22)), pane(between(4, 9))],
      () => [list(between(12, 60)), pane(7)],
      () => [pane(8, "pane narrow"), canvas(footer)],
      () => [pane(6, "pane narrow"), canvas(footer)],
      () => [make("div", { className: "pane" }, spinBox(), spinBox(), ...times(5, control)), preview(false)],
      () => [make("div", { className: "column" }, ...search(50)), preview(random() < 0.6)],
      () => [editor(), pane(6, "pane narrow")],
    ];
const showPage = () => main.replaceChildren(...pick(layouts)());

function modal(className, ...children) {
  const dialog = make("dialog", { className, onclose: () => dialog.remove() }, ...children);
  body.append(dialog);
  dialog.showModal();
  return dialog;
}

function dismiss(dialog) {
  const duration = body.classList.contains("eases") ? easing * 1000 : 0;
  dialog.animate({ opacity: 0 }, { duration, fill: "forwards" }).onfinish = () => dialog.close();
}

function form() {
  const close = () => dismiss(dialog);
  const buttons = row(button("Cancel", close), button(pick(["OK", "Save", "Done"]), close, { className: "primary" }));
  buttons.style.justifyContent = "end";
  const dialog = modal("form", make("b", {}, title(3)), ...(random() < 0.4 ? search(25) : times(between(1, 5), control)), buttons);
  dialog.onkeydown = (event) => {
    if (event.key === "Enter" && event.target.type === "text") setTimeout(close);
  };
}

// What a button or a menu item does. Some of it comes late, or goes away by itself.
function command() {
  pick([form, form, form, showPage, toast, load])();
}

function toast() {
  const note = body.appendChild(make("div", { className: "toast" }, title(3) + " saved"));
  setTimeout(() => note.remove(), between(1500, 4000));
}

function load() {
  footer.replaceChildren(make("div", { className: "spinner" }), "Loading…");
  setTimeout(() => footer.replaceChildren(title(4)), between(1000, 5000));
}

function menu(x, y) {
  const choose = () => {
    dismiss(dialog);
    command();
  };
  const item = () => button(title(3), choose, { role: "menuitem", className: "flat" });
  const dialog = modal("menu", make("div", { role: "menu" }, ...times(between(3, 9), item)));
  dialog.style.left = Math.min(x, innerWidth - dialog.offsetWidth) + "px";
  dialog.style.top = Math.min(y, innerHeight - dialog.offsetHeight) + "px";
}

function palette() {
  const [input, results] = search(14);
  const choose = () => {
    dismiss(dialog);
    showPage();
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter") setTimeout(choose);
  };
  results.onclick = choose;
  const dialog = modal("palette", input, results);
}

function menuButton(name) {
  const open = (event) => {
    const box = event.target.getBoundingClientRect();
    menu(box.left, box.bottom);
  };
  return button(name, open, { className: "flat" });
}

function tool(glyph) {
  const toggle = (event) => (event.target.ariaPressed = event.target.ariaPressed !== "true");
  return button(glyph, pick([toggle, command]), { className: "flat", title: title(), ariaLabel: title() + " tool" });
}

function tab(index) {
  const open = (event) => {
    selectOnly(event.target);
    setTimeout(showPage, pick([0, 0, 0, 150, 400]));
  };
  return button(title(phone ? 1 : 2), open, { role: "tab", className: "flat", ariaSelected: !index });
}

const habits = ["glows", "presses", "hands", "eases", "dims", "faint"].filter(() => random() < 0.6);
body.classList.add(settings.manner, settings.dark ? "dark" : "light", ...habits);
body.style.setProperty("--easing", easing + "s");
body.style.font = `${phone ? 18 : between(12, 15) * (innerHeight > 1000 ? 1.25 : 1)}px "${settings.font}"`;
body.style.setProperty("--accent", `hsl(${pick([210, 210, between(0, 360)])} 70% 45%)`);
body.style.background = `linear-gradient(${between(0, 360)}deg, hsl(${between(0, 360)} 50% 40%), #234)`;

const names = phone ? ["⋮"] : ["File", "Edit", "View", ...times(between(0, 3), () => title(1))];
const glyphs = times(phone ? 3 : between(4, 12), () => pick([..."✂✎⚙★⌂⟳⊕⊖◧▦⚑♻✉☰⇄◐"]));
const tabs = make("nav", { role: "tablist" }, ...times(phone ? 4 : between(4, 7), tab));
const frame = make(
  "div",
  { id: "window" },
  make("header", {}, title(3)),
  make("div", { className: "bar" }, ...names.map(menuButton), ...glyphs.map(tool)),
  make("div", { id: "middle", className: phone || random() < 0.4 ? "across" : "" }, tabs, main),
  footer,
);
frame.style.inset = phone || random() < 0.5 ? 0 : times(4, () => between(1, 8) + "%").join(" ");
body.append(frame);
showPage();

oncontextmenu = (event) => {
  event.preventDefault();
  if (!document.querySelector("dialog")) menu(event.x, event.y);
};
onkeydown = (event) => {
  if (!event.ctrlKey || !["P", "k"].includes(event.key)) return;
  event.preventDefault();
  if (!document.querySelector("dialog")) palette();
};
// A phone's pane follows the finger.
onpointermove = (event) => {
  if (phone && event.buttons && event.target.type !== "range") main.firstChild.scrollTop -= event.movementY;
};
