// Joins the page's controls to the player, the 3D scene and the plots.

import { cssColour, indexAt, loadScene } from "./data.js";
import { Player } from "./player.js";
import { drawPresence, Plot } from "./plots.js";
import { Stage } from "./stage.js";

const FIRST_ANGLES = ["knee_flexion", "hip_flexion", "elbow_flexion"];
const element = (id) => document.getElementById(id);

class Page {
  constructor(data) {
    this.data = data;
    const ticks = data.times.length;
    document.body.classList.toggle("photo", ticks === 1);
    document.body.classList.toggle("nobody", !data.people.length);
    element("summary").textContent = summary(data);
    this.player = new Player(ticks, data.fps, showFootage(data), this.redraw);
    this.#connectPlayback();
    if (data.people.length) this.#connectPeople();
    else note("scene-note", "Nobody was found.");
    this.redraw();
  }

  redraw = () => {
    this.drawing ||= requestAnimationFrame(() => {
      this.drawing = 0;
      this.#draw();
    });
  };

  choose = (person) => {
    this.person = person;
    element("person").value = person.track;
    element("swatch").style.background = cssColour(person);
    if (indexAt(person, this.player.tick) < 0) this.player.seek(person.start);
    this.stage?.resetView(person, this.player.tick);
    drawPresence(element("presence"), person, this.player.ticks);
    this.redraw();
  };

  #connectPlayback() {
    const { player } = this;
    const scrub = (tick) => {
      if (player.playing) player.pause();
      player.seek(tick);
    };
    this.scrub = scrub;
    element("time").max = player.ticks - 1;
    element("time").addEventListener("input", (event) => scrub(event.target.valueAsNumber));
    element("play").addEventListener("click", () => player.toggle());
    element("speed").addEventListener("change", (event) => (player.speed = Number(event.target.value)));
    addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (event.altKey || event.metaKey || event.target.matches("select")) return;
      if (step) scrub(player.tick + step * (event.shiftKey ? 10 : 1));
      else if (event.key === " " && !event.target.matches("button, [type=checkbox]")) player.toggle();
      else return;
      event.preventDefault();
    });
  }

  #connectPeople() {
    const { data } = this;
    try {
      this.stage = new Stage(data, element("scene"), element("overlay"), { onPick: this.choose, onChange: this.redraw });
    } catch (error) {
      note("scene-note", `This browser cannot draw in 3D (${error.message})`);
    }
    this.plots = FIRST_ANGLES.map((angle) => {
      const figure = element("plots").appendChild(element("plot").content.firstChild.cloneNode(true));
      return new Plot(figure, data, angle, { onSeek: this.scrub, onChange: this.redraw });
    });

    for (const { track, start, filled } of data.people) {
      const during = [start, start + filled.length - 1].map((tick) => data.times[tick].toFixed(1)).join(" to ");
      element("person").add(new Option(filled.length < data.times.length ? `${track} (${during} s)` : track, track));
    }
    element("person").addEventListener("change", (event) => this.choose(data.people[event.target.selectedIndex]));
    this.ranks = [...data.people[0].ghosts.keys()];
    const ghosts = this.ranks.length ? [["All", "all"], ["None", "none"]] : [["None kept", "none"]];
    for (const [text, value] of [...ghosts, ...this.ranks.map((rank) => [`Hypothesis ${rank}`, rank])]) {
      element("ghosts").add(new Option(text, value));
    }
    element("ghosts").disabled = !this.ranks.length;
    for (const id of ["ghosts", "uncertainty", "follow", "show-overlay"]) element(id).addEventListener("change", this.redraw);
    element("reset-view").addEventListener("click", () => this.stage?.resetView(this.person, this.player.tick));
    new ResizeObserver(() => drawPresence(element("presence"), this.person, data.times.length)).observe(element("presence"));

    const atStart = data.people.filter(({ start }) => start === 0);
    const longest = (a, b) => (b.filled.length > a.filled.length ? b : a);
    this.choose((atStart.length ? atStart : data.people).reduce(longest));
  }

  #draw() {
    const { data, person, player: { tick, playing } } = this;
    element("time").value = tick;
    element("play").ariaLabel = playing ? "Pause" : "Play";
    element("clock").textContent = `${data.times[tick].toFixed(2)} s · frame ${data.frames[tick]}`;
    if (person) {
      const ghosts = element("ghosts").value;
      element("legend").hidden = !element("uncertainty").checked;
      element("status").textContent = status(person, tick);
      for (const plot of this.plots) plot.draw(person, tick);
      this.stage?.draw({
        tick,
        person,
        ghostRanks: this.ranks.filter((rank) => ghosts === "all" || ghosts === String(rank)),
        bySpread: element("uncertainty").checked,
        follow: element("follow").checked,
        overlay: element("show-overlay").checked,
      });
    }
    document.body.dataset.drawn = tick;
  }
}

/** Put the photo or video under the overlay, and return the video if it is one. */
function showFootage({ footage, size: [width, height] }) {
  element("picture").style.setProperty("--aspect", width / height);
  if (!footage.url) {
    note("footage-note", `This page has no footage (${footage.missing}). Add it with: hypocap view CAPTURE --footage FILE`);
    return null;
  }
  const isVideo = footage.type.startsWith("video");
  const media = Object.assign(document.createElement(isVideo ? "video" : "img"), { muted: true, playsInline: true, alt: "" });
  media.addEventListener("error", () => note("footage-note", `This browser cannot show the footage (${footage.type}).`));
  media.src = footage.url;
  element("picture").prepend(media);
  return isVideo ? media : null;
}

function summary({ people, times, fps, every }) {
  const parts = [people.length === 1 ? "1 person" : `${people.length} people`];
  if (times.length > 1) parts.push(`${(times.length / fps).toFixed(1)} s`, `${+fps.toFixed(2)} fps`);
  if (every > 1) parts.push(`showing 1 frame in ${every}`);
  return parts.join(" · ");
}

function status(person, tick) {
  const index = indexAt(person, tick);
  if (index < 0) return `Person ${person.track} is not in view.`;
  if (person.filled[index]) return `Person ${person.track} is hidden, so this pose is inferred.`;
  return "Drag to orbit, scroll to zoom, click to choose. Squares are 1 m.";
}

function note(id, text) {
  Object.assign(element(id), { textContent: text, hidden: false });
}

loadScene().then((data) => new Page(data));
