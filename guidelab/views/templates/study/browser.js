// Opens the episodes behind a cell or a task. Every text goes in as text.
(() => {
  if (window.guidelabBrowser) return;
  window.guidelabBrowser = true;

  const make = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };
  const verdict = (episode) =>
    make("span", episode.score === 1 ? "gl-good" : "gl-bad",
      episode.score === 1 ? "passed" : `${+episode.score.toFixed(2)} · ${episode.cause || "failed"}`);

  async function unpacked(text) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  }

  function screen(data, episode, name, point) {
    const [embedded, width, height] = data.pictures[episode.pictures[name]] ?? [];
    const figure = make("figure", "");
    if (!embedded && !(name && episode.folder)) return figure;
    const image = Object.assign(make("img", "gl-picture"), { alt: "The screen", loading: "lazy" });
    image.onerror = () => figure.replaceChildren();
    image.onload = () => {
      if (!point) return;
      const mark = figure.appendChild(make("i", ""));
      mark.style.left = `${(100 * point[0]) / (width ?? image.naturalWidth)}%`;
      mark.style.top = `${(100 * point[1]) / (height ?? image.naturalHeight)}%`;
    };
    image.src = embedded ?? episode.folder + name.split("/").map(encodeURIComponent).join("/");
    figure.append(image);
    return figure;
  }

  async function trajectory(data, episode) {
    const steps = await unpacked(episode.steps);
    const row = (picture, ...words) => make("section", "", make("div", "gl-words", ...words), picture);
    const last = steps.length ? screen(data, episode, steps.at(-1)[6]) : null;
    return [
      make("h3", "", episode.instruction || episode.task),
      make("p", "gl-small", `${episode.domain}/${episode.task} · ${episode.condition} · repeat ${episode.repeat}`),
      make("p", "", verdict(episode), " ", episode.reason),
      make("p", "gl-small", steps.some((step) => step[5] && !(step[5] in episode.pictures))
        ? "Not all of its screenshots are in this page. The others show while the page lies above the results." : ""),
      ...steps.map(([number, action, thought, problem, point, before]) =>
        row(screen(data, episode, before, point),
          make("p", "", make("span", "gl-badge", number), " ", make("b", "", action)),
          make("p", "gl-muted gl-thought", thought), make("p", "gl-bad", problem))),
      last?.childElementCount ? row(last, make("p", "", make("b", "", "At the end"))) : "",
    ];
  }

  function open(dialog, { glCondition, glGroup, glAgainst, glDomain, glTask }) {
    const data = (dialog.data ??= JSON.parse(dialog.querySelector("script").textContent));
    const episodes = (glGroup ? data.groups[glGroup].map((index) => data.episodes[index]) : data.episodes).filter(
      (episode) => [glCondition, glAgainst].includes(episode.condition) &&
        (glGroup || (episode.task === glTask && episode.domain === glDomain)));
    const [list, article] = [dialog.querySelector("nav"), dialog.querySelector("article")];
    dialog.querySelector("h3").textContent = glGroup ? `${glCondition}: ${glGroup}` : glTask;
    list.replaceChildren(...episodes.map((episode) => {
      const name = glGroup ? episode.instruction || episode.task : episode.condition;
      const button = make("button", "", make("span", "", name), verdict(episode));
      button.onclick = async () => {
        for (const other of list.children) other.ariaCurrent = other === button;
        const shown = await trajectory(data, episode);
        if (button.ariaCurrent === "true") article.replaceChildren(...shown);
        article.scrollTop = 0;
      };
      return button;
    }));
    dialog.showModal();
    list.firstChild?.click();
  }

  document.addEventListener("click", ({ target }) => {
    if (target.matches?.("dialog.gl-browser")) return target.close();
    const button = target.closest?.("[data-gl-condition]");
    // A notebook may hold several reports, so take the nearest.
    let around = button;
    while (around && !around.querySelector("dialog.gl-browser")) around = around.parentElement;
    if (around) open(around.querySelector("dialog.gl-browser"), button.dataset);
  });
})();
