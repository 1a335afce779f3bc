{
  const dialog = document.querySelector(".gl-viewer");
  const [pane, video, overlay] = [".gl-window", "video", "svg"].map((name) => dialog.querySelector(name));
  const steps = [...document.querySelectorAll(".gl-step")];
  const films = [...document.querySelectorAll("data[data-first]")];
  const numbers = (text) => text.split(" ").map(Number);
  let step, whole = false;

  // Show this part of the frame, given as a viewBox.
  function look(view) {
    const [left, top, width, height] = numbers(view);
    pane.style.setProperty("--gl-shape", width / height);
    overlay.setAttribute("viewBox", view);
    if (!video) return;
    const [across, down] = numbers(video.dataset.size);
    const shares = { left: -left / width, top: -top / height, width: across / width, height: down / height };
    for (const [name, share] of Object.entries(shares)) video.style[name] = `${100 * share}%`;
  }

  function show(card, picture, playing) {
    step = card;
    dialog.querySelector("b").textContent = `${steps.indexOf(card) + 1}. ${card.querySelector("b").textContent}`;
    overlay.replaceChildren(...(picture ? picture.cloneNode(true).children : []));
    dialog.classList.toggle("gl-playing", playing);
    if (!dialog.open) dialog.showModal();
  }

  function enlarge(card, picture = card.querySelector("figure svg")) {
    video?.pause();
    show(card, picture, false);
    look(picture?.dataset.other ?? card.dataset.scene);
    // On a phone the picture is wider than the screen, so the target is brought into sight.
    (overlay.querySelector("rect, path") ?? overlay).scrollIntoView({ block: "center", inline: "center" });
  }

  function play(card) {
    const film = films.findLast((film) => film.dataset.first <= steps.indexOf(card));
    if (!film.value) return enlarge(card);
    if (film.value.startsWith("data:")) { // Safari cannot seek in a data address
      const bytes = Uint8Array.from(atob(film.value.split(",")[1]), (letter) => letter.charCodeAt(0));
      film.value = URL.createObjectURL(new Blob([bytes], { type: "video/mp4" }));
    }
    if (video.src !== film.value) video.src = film.value;
    show(card, card.querySelector("[aria-label=Before]"), true);
    look(whole ? `0 0 ${video.dataset.size}` : card.dataset.scene);
    video.currentTime = numbers(card.dataset.span)[0];
    video.play().catch(() => {}); // a pause before the first frame rejects it
  }

  function stopAtTheEnd() {
    overlay.classList.toggle("gl-past", video.currentTime > Number(step.dataset.end) + 0.3);
    if (video.currentTime >= numbers(step.dataset.span)[1]) video.pause();
    else if (!video.paused) requestAnimationFrame(stopAtTheEnd);
  }

  function move(by) {
    const card = steps[steps.indexOf(step) + by];
    if (card) (dialog.classList.contains("gl-playing") ? play : enlarge)(card);
  }

  const buttons = {
    previous: () => move(-1),
    next: () => move(1),
    play: () => play(step),
    close: () => dialog.close(),
    whole: (button) => {
      whole = !whole;
      button.textContent = whole ? "Close up" : "Whole screen";
      play(step);
    },
  };

  function activate({ target }) {
    const card = target.closest(".gl-step"), picture = target.closest("[data-other]");
    if (target === dialog) dialog.close();
    else if (dialog.contains(target)) buttons[target.name]?.(target);
    else if (target.matches(".gl-play")) play(card);
    else if (card && picture) enlarge(card, picture);
  }

  document.addEventListener("click", activate);
  document.addEventListener("keydown", (event) => {
    if (dialog.open && /^Arrow(Left|Right)$/.test(event.key)) move(event.key === "ArrowLeft" ? -1 : 1);
    if (event.key === "Enter" && event.target.matches("svg")) {
      event.preventDefault();
      activate(event);
    }
  });
  video?.addEventListener("playing", stopAtTheEnd);
  dialog.addEventListener("close", () => video?.pause());
}
