// The Browser and the Editor. The kernel holds the guide; this asks it for the video and for each edit.

const NUDGE = 0.002; // seconds past a frame's time, so that rounding never shows the frame before
const SLOP = 5; // pixels that a press may wander and still be a click
const DOUBLE_CLICK = 280; // milliseconds

// Gives a function that calls a method in the kernel and resolves to its answer.
function connect(model, signal) {
  const waiting = new Map();
  const receive = (answer, buffers) => {
    waiting.get(answer.id)?.({ ...answer, buffers });
    waiting.delete(answer.id);
  };
  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => model.off("msg:custom", receive));
  return (name, values = {}) => new Promise((resolve) => {
    const id = Math.random().toString(36).slice(2);
    waiting.set(id, resolve);
    model.send({ id, name, values });
  });
}

// Follows a press to its release. Both callbacks get the event and whether it has become a drag.
function follow(press, moved, released) {
  const done = new AbortController(), options = { signal: done.signal };
  let dragged = false;
  addEventListener("pointermove", (event) => {
    dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
    if (dragged) moved(event);
  }, options);
  addEventListener("pointerup", (event) => { done.abort(); released(event, dragged); }, options);
  addEventListener("pointercancel", () => done.abort(), options);
}

class Browser {
  constructor(model, root, signal) {
    Object.assign(this, { model, root, signal, ask: connect(model, signal) });
    [this.video, this.overlay, this.list, this.track] = ["video", ".gl-stage svg", ".gl-list", ".gl-track"].map((name) => this.find(name));
    this.index = null; // of the selected step
    this.time = 0; // where the playhead is, or is on its way to
    this.until = Infinity;
    this.frames = [];
    this.queue = Promise.resolve();
    this.commands = {
      play: () => (this.video.paused ? this.play(this.time, Infinity) : this.pause()),
      back: (far) => this.stepBy(-1, far),
      forward: (far) => this.stepBy(1, far),
      previous: () => this.go(-1),
      next: () => this.go(1),
      doubt: (back) => this.go(back ? -1 : 1, true),
    };
    this.keys = { " ": "play", arrowleft: "back", arrowright: "forward", arrowup: "previous", arrowdown: "next", n: "doubt" };
  }

  find(selector) { return this.root.querySelector(selector); }

  start() {
    const { root, video } = this;
    root.addEventListener("keydown", (event) => this.pressed(event));
    root.addEventListener("click", (event) => {
      const button = event.target.closest("button"), row = event.target.closest("[role=option]");
      if (button || row) root.focus({ preventScroll: true });
      if (button) this.run(button.name, event.shiftKey, event.detail > 1);
      if (row) this.inTurn(() => this.select(Number(row.dataset.step)));
    });
    this.track.addEventListener("pointerdown", (event) => this.pressedOnTrack(event));
    this.overlay.addEventListener("pointerdown", (event) => this.pressedOnPicture(event));
    this.paintEachFrame();
    video.addEventListener("seeked", () => this.paint()); // a frame can come between two callbacks
    video.addEventListener("playing", () => this.playing());
    video.addEventListener("timeupdate", () => this.advanced()); // a hidden tab draws no frames
    video.addEventListener("pause", () => this.showTime());
    video.addEventListener("error", () => this.fetchVideo(true), { once: true });
    this.signal.addEventListener("abort", () => { video.pause(); URL.revokeObjectURL(video.src); });
    this.model.on("change:shown", () => this.draw());
    this.draw();
    if (this.steps.length) this.select(0, false);
    this.fetchVideo(false);
  }

  async fetchVideo(convert) {
    const notice = this.find(".gl-loading"), pieces = [];
    notice.hidden = false;
    const about = await this.ask("open", { convert });
    for (let start = 0; start < about.size && !this.signal.aborted; start += pieces.at(-1).byteLength) {
      const piece = await this.ask("read", { start });
      if (piece.error) return void (notice.textContent = piece.error);
      pieces.push(piece.buffers[0]);
      notice.textContent = `Fetching the video… ${Math.round((100 * start) / about.size)}%`;
    }
    notice.textContent = about.error ?? about.note;
    notice.hidden = !notice.textContent;
    if (!pieces.length) return;
    this.frames = about.frames;
    this.video.src = URL.createObjectURL(new Blob(pieces, { type: about.type }));
    this.seek(this.time);
  }

  // After two quick seeks, Chromium may keep the first one's picture on the screen. A canvas shows the true one.
  paint() {
    const { videoWidth: width, videoHeight: height } = this.video, canvas = this.find("canvas");
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d").drawImage(this.video, 0, 0);
  }

  paintEachFrame() { this.video.requestVideoFrameCallback(() => { this.paintEachFrame(); this.paint(); }); }

  // Commands wait for each other, so that each acts on what the one before it left.
  inTurn(work) { this.queue = this.queue.then(work).catch((error) => this.say(String(error), true)); }

  run(name, shifted) { this.inTurn(() => this.commands[name](shifted)); }

  pressed(event) {
    if (event.target.matches("input, select, textarea, button") || event.altKey) return;
    const name = this.keys[(event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase()];
    if (!name) return;
    event.preventDefault();
    event.stopPropagation();
    this.run(name, event.shiftKey, event.repeat);
  }

  say(text, failed = false) {
    Object.assign(this.find("p[role=status]"), { textContent: text, className: failed ? "gl-bad" : "gl-muted" });
  }

  draw() {
    const shown = this.model.get("shown"), scrolled = this.track.scrollLeft;
    Object.assign(this, { steps: shown.steps, cues: shown.cues, length: shown.length });
    this.list.innerHTML = shown.list;
    this.track.innerHTML = `<div style="width: ${100 * shown.spread}%">${shown.timeline}<div class="gl-rail"><i></i></div></div>`;
    this.track.scrollLeft = scrolled;
    this.mark(this.index < this.steps.length ? this.index : null);
  }

  get step() { return this.steps[this.index]; }

  mark(index) {
    this.index = index;
    for (const each of this.root.querySelectorAll("[data-step]")) each.setAttribute("aria-selected", each.dataset.step === String(index));
    const row = this.list.querySelector("[aria-selected=true]");
    if (row && (row.offsetTop < this.list.scrollTop || row.offsetTop + row.offsetHeight > this.list.scrollTop + this.list.clientHeight)) {
      this.list.scrollTop = row.offsetTop - this.list.clientHeight / 2;
    }
    this.drawPoints(this.step);
    this.showTime();
  }

  drawPoints(step) {
    const radius = this.overlay.viewBox.baseVal.width / 70;
    const ring = (name, x, y) => (x == null ? "" : `<circle class="gl-halo" cx="${x}" cy="${y}" r="${radius}"/><circle data-ring="${name}" cx="${x}" cy="${y}" r="${radius}"/>`);
    const line = step?.to_x == null ? "" : `<path d="M${step.x} ${step.y}L${step.to_x} ${step.to_y}"/>`;
    this.overlay.innerHTML = step ? line + ring("", step.x, step.y) + ring("to_", step.to_x, step.to_y) : "";
  }

  select(index, playing = true) {
    this.mark(index);
    if (playing && this.video.src) this.play(...this.step.span);
    else this.seek(this.step.time);
  }

  // To the neighbouring step, or doubt. With none selected, the playhead says where we are.
  go(way, doubts = false) {
    const here = this.index ?? this.steps.filter((step) => step.time < this.time).length - 0.5;
    const all = [...this.steps.keys()].filter((index) => !doubts || this.steps[index].doubtful);
    if (way < 0) all.reverse();
    const index = all.find((index) => way * index > way * here) ?? (doubts ? all[0] : undefined);
    if (index !== undefined) this.select(index);
    else if (doubts) this.say("No step is doubtful.");
  }

  stepBy(way, far) {
    const frame = this.frames[this.frameAt(this.time) + way];
    this.seek(far || !this.frames.length ? this.time + way * (far ? 1 : 0.1) : (frame ?? this.time));
  }

  frameAt(time) { return this.frames.findLastIndex((frame) => frame <= time + NUDGE); }

  seek(time) {
    this.video.pause();
    this.time = Math.round(1000 * Math.min(Math.max(0, time), this.length)) / 1000;
    if (this.video.src) this.video.currentTime = this.time + NUDGE;
    this.showTime();
  }

  play(from, until) {
    this.seek(from >= this.length - 0.1 ? 0 : from);
    this.until = until;
    this.video.play().catch(() => {}); // a seek or a pause before the first frame rejects it
  }

  pause() { this.seek(this.video.currentTime); }

  playing() {
    this.advanced();
    if (!this.video.paused) requestAnimationFrame(() => this.playing());
  }

  advanced() {
    if (this.video.paused) return;
    this.time = Math.min(this.video.currentTime, this.length);
    if (this.time >= this.until) this.seek(this.until);
    this.showTime();
  }

  showTime() {
    const { time, track } = this, head = this.find(".gl-rail i");
    const frame = this.frames.length ? ` · frame ${this.frameAt(time) + 1}` : "";
    this.find("output").value = `${time.toFixed(2)} s${frame}`;
    this.find("[name=play]").textContent = this.video.paused ? "Play" : "Pause";
    this.find(".gl-caption").textContent = this.cues.find(([start, end]) => start <= time && time < end)?.[2] ?? "";
    const [from, until] = this.step?.span ?? [];
    this.overlay.classList.toggle("gl-elsewhere", !(from - 0.1 <= time && time <= until + 0.1));
    head.style.left = `${(100 * time) / this.length}%`;
    const left = head.getBoundingClientRect().left - track.getBoundingClientRect().left;
    if (left < 0 || left > track.clientWidth) track.scrollLeft += left - track.clientWidth / 3;
  }

  timeAt(event) {
    const rail = this.find(".gl-rail").getBoundingClientRect();
    return ((event.clientX - rail.left) / rail.width) * this.length;
  }

  pressedOnTrack(press) {
    if (press.button || press.target === this.track) return; // its scroll bar
    const badge = press.target.closest("[data-step]");
    if (badge) return this.pressedOnStep(press, badge);
    const seek = (event) => this.seek(this.timeAt(event));
    follow(press, seek, seek);
  }

  pressedOnStep(press, badge) { this.inTurn(() => this.select(Number(badge.dataset.step))); }

  pressedOnPicture() { this.run("play"); }
}

class Editor extends Browser {
  start() {
    this.form = this.find("form");
    this.typed = {}; // the fields that were changed, and that the kernel has not yet taken
    this.adding = false; // the form holds a new step
    const onStep = (name) => () => (this.step ? this.edit(name, { index: this.index }) : this.say("Choose a step first.", true));
    Object.assign(this.commands, {
      confirm: onStep("confirm"),
      delete: onStep("delete"),
      add: () => this.begin(),
      undo: () => this.edit("undo"),
      save: () => this.edit("save"),
      truth: () => this.edit("save_truth", { path: this.find(".gl-path").value }),
    });
    Object.assign(this.keys, { y: "confirm", a: "add", delete: "delete", "ctrl+z": "undo", "ctrl+s": "save" });
    this.form.addEventListener("input", ({ target }) => {
      this.typed[target.name] = target.value;
      this.offerFields();
    });
    this.form.addEventListener("change", () => this.adding || this.inTurn(() => {}));
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.overlay.addEventListener("contextmenu", (event) => { event.preventDefault(); event.stopPropagation(); });
    this.find(".gl-path").value = this.model.get("truth_path");
    super.start();
    this.say(this.model.get("status"));
  }

  // Whatever was typed goes to its own step before anything else happens. If it is refused, nothing does.
  inTurn(work) { super.inTurn(async () => (await this.commit()) && work()); }

  run(name, shifted, repeated) {
    if (repeated && ["delete", "add"].includes(name)) return;
    if (["delete", "undo"].includes(name) && (this.adding || this.refused)) {
      const adding = this.adding;
      this.discard();
      if (adding || name === "undo") return;
    }
    super.run(name, shifted);
  }

  pressed(event) {
    const saves = event.key === "s" && (event.ctrlKey || event.metaKey);
    const ends = saves || event.key === "Escape" || (event.key === "Enter" && !event.shiftKey && !event.isComposing);
    if (!ends || !this.form.contains(event.target)) return event.key === "Escape" ? this.discard() : super.pressed(event);
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") this.discard();
    this.root.focus({ preventScroll: true });
    this.inTurn(() => saves && this.commands.save());
  }

  discard() {
    Object.assign(this, { typed: {}, adding: false, refused: false });
    this.mark(this.index);
    this.say("");
  }

  async commit() {
    const sent = { ...this.typed };
    if (!Object.keys(sent).length) return !this.adding || (this.discard(), true);
    const form = { ...Object.fromEntries(new FormData(this.form)), ...sent };
    const answer = await this.request(this.adding ? "add" : "correct", this.adding ? { form } : { index: this.index, form, changed: Object.keys(sent) });
    this.refused = Boolean(answer.error);
    if (answer.error) {
      this.say(`${answer.error} Mend it, or press Escape to drop the change.`, true);
      return false;
    }
    for (const [name, value] of Object.entries(sent)) if (this.typed[name] === value) delete this.typed[name];
    this.adding = false;
    this.mark(answer.index);
    if ("time" in sent) this.seek(this.step.time);
    return this.commit();
  }

  async request(name, values) {
    this.say("Working…");
    const answer = await this.ask(name, { ...values, version: this.model.get("shown").version });
    // The answer can overtake the new state, which the widget manager applies in a queue of its own.
    while (!answer.error && this.model.get("shown").version < answer.version) await new Promise((resolve) => setTimeout(resolve, 20));
    this.say(answer.error ?? answer.status, Boolean(answer.error));
    return answer;
  }

  async edit(name, values = {}) {
    const answer = await this.request(name, values);
    this.draw();
    if ("index" in answer) this.mark(answer.index);
  }

  begin() {
    this.pause();
    this.adding = { action: "key", time: this.time, end: this.time, direction: "down" };
    this.mark(null);
    this.form.elements.keys.focus();
    this.say("A new step at this moment. Fill it in and press Enter.");
  }

  mark(index) {
    super.mark(index);
    const step = this.adding || this.step;
    for (const field of this.form.elements) {
      field.disabled = !step;
      const value = String(this.typed[field.name] ?? step?.[field.name] ?? "");
      if (field.value !== value) field.value = value;
    }
    this.offerFields();
  }

  offerFields() {
    const action = this.form.elements.action.value || "click";
    for (const label of this.form.children) label.hidden = label.dataset.actions && !label.dataset.actions.split(" ").includes(action);
  }

  change(index, form) { this.inTurn(() => this.edit("correct", { index, form: { ...this.steps[index], ...form }, changed: Object.keys(form) })); }

  pressedOnStep(press, badge) {
    const index = Number(badge.dataset.step), start = this.timeAt(press), step = this.steps[index];
    const scrub = (event) => this.seek(step.time + this.timeAt(event) - start);
    if (Object.keys(this.typed).length) return super.pressedOnStep(press, badge);
    follow(press, (event) => {
      badge.style.translate = `${event.clientX - press.clientX}px`;
      scrub(event);
    }, (event, dragged) => (dragged ? this.change(index, { time: this.time }) : super.pressedOnStep(press, badge)));
  }

  pointAt(event, prefix = "") {
    const shown = this.overlay.getBoundingClientRect(), { width, height } = this.overlay.viewBox.baseVal;
    const within = (share, size) => Math.min(size - 1, Math.max(0, Math.round(share * size)));
    return {
      [`${prefix}x`]: within((event.clientX - shown.left) / shown.width, width),
      [`${prefix}y`]: within((event.clientY - shown.top) / shown.height, height),
    };
  }

  // What is done on the picture becomes the step: a click, a double click, a right click or a drag.
  pressedOnPicture(press) {
    if (!this.video.paused) return this.pause();
    const ring = press.target.dataset.ring, index = this.index, step = this.step;
    const start = { ...this.pointAt(press), time: this.time, end: this.time };
    const drawn = (event) => (ring === undefined ? { ...start, ...this.pointAt(event, "to_") } : { ...step, ...this.pointAt(event, ring) });
    const add = (form) => this.inTurn(() => this.edit("add", { form }));
    follow(press, (event) => {
      this.overlay.classList.remove("gl-elsewhere");
      this.drawPoints(drawn(event));
    }, (event, dragged) => {
      if (ring !== undefined) return dragged && this.change(index, this.pointAt(event, ring));
      if (dragged) return add({ ...drawn(event), action: "drag" });
      if (press.button) return press.button === 2 && add({ ...start, action: "right_click" });
      const click = this.lastClick;
      if (click && event.timeStamp - click.at < DOUBLE_CLICK) return void (click.form.action = "double_click");
      const form = { ...start, action: "click" };
      this.lastClick = { form, at: event.timeStamp };
      this.inTurn(() => new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK)));
      add(form);
    });
  }
}

export default {
  render({ model, el }) {
    const closed = new AbortController();
    el.innerHTML = model.get("frame");
    const Player = el.querySelector("form") ? Editor : Browser;
    new Player(model, el.querySelector(".gl-player"), closed.signal).start();
    return () => closed.abort();
  },
};
