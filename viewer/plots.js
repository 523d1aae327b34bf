// Joint angles against time, with their uncertainty as bands, and the strip of who is in view when.

import { cssColour, indexAt, row } from "./data.js";

const SIDES = [
  { prefix: "left_", label: "Left", colour: "#5cc8e8" },
  { prefix: "right_", label: "Right", colour: "#f6a35c" },
  { prefix: "", label: "", colour: "#b9a5f5" },
];
const INK = { grid: "#2a3140", label: "#94a0b4", cursor: "#e7ebf2" };
const MARGIN = { left: 46, right: 14, top: 10, bottom: 22 };
const BAND_OPACITY = 0.2;

export class Plot {
  constructor(figure, data, angle, { onSeek, onChange }) {
    this.data = data;
    [this.choice, this.readout, this.canvas] = ["select", "output", "canvas"].map((tag) => figure.querySelector(tag));
    const angles = new Set(data.people[0].angleNames.map((name) => name.replace(/^(left|right)_/, "")));
    for (const name of angles) {
      this.choice.add(new Option(name[0].toUpperCase() + name.slice(1).replaceAll("_", " "), name));
    }
    this.choice.value = angle;
    this.choice.addEventListener("change", onChange);
    new ResizeObserver(onChange).observe(this.canvas);
    const scrub = (event) => {
      if (event.buttons & 1 && data.times.length > 1) onSeek(this.x.invert(event.offsetX));
    };
    for (const type of ["pointerdown", "pointermove"]) this.canvas.addEventListener(type, scrub);
  }

  draw(person, tick) {
    const curves = this.#curves(person);
    const index = indexAt(person, tick);
    this.readout.replaceChildren(...curves.map((curve) => reading(curve, index)));
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width) return;
    const context = prepare(this.canvas);
    if (this.data.times.length === 1) return drawIntervals(context, curves, width, height);

    // The curves change far less often than the cursor moves, so they are kept as a picture.
    const key = [person.track, this.choice.value, this.canvas.width, this.canvas.height].join();
    if (key === this.key) context.putImageData(this.picture, 0, 0);
    else {
      this.#drawCurves(context, person, curves, width, height);
      this.picture = context.getImageData(0, 0, this.canvas.width, this.canvas.height);
      this.key = key;
    }
    context.fillStyle = INK.cursor;
    if (index >= 0) context.fillRect(this.x(tick) - 0.5, MARGIN.top, 1, height - MARGIN.top - MARGIN.bottom);
    for (const { degrees, colour } of curves) dot(context, this.x(tick), this.y(degrees[index]), colour);
  }

  #curves(person) {
    return SIDES.flatMap((side) => {
      const angle = person.angleNames.indexOf(side.prefix + this.choice.value);
      const own = (values) => row(values, angle, person.filled.length);
      return angle < 0 ? [] : { ...side, degrees: own(person.degrees), spread: own(person.spreadDegrees) };
    });
  }

  #drawCurves(context, person, curves, width, height) {
    const { fps, times } = this.data;
    const bounds = range(curves);
    const ends = [person.start, person.start + Math.max(person.filled.length - 1, 1)];
    const x = (this.x = scale(ends, [MARGIN.left, width - MARGIN.right]));
    const y = (this.y = scale(bounds, [height - MARGIN.bottom, MARGIN.top]));
    for (const value of roundValues(bounds, height / 28)) {
      context.fillStyle = INK.grid;
      context.fillRect(MARGIN.left, Math.round(y(value)), width - MARGIN.left - MARGIN.right, 1);
      label(context, `${value}°`, MARGIN.left - 7, y(value), "right");
    }
    for (const time of roundValues(ends.map((tick) => times[0] + tick / fps), width / 80)) {
      label(context, `${time} s`, x((time - times[0]) * fps), height - 10, "center");
    }
    for (const { degrees, spread, colour } of curves) {
      const [band, line] = [new Path2D(), new Path2D()];
      for (const run of runs(degrees.length, (i) => Number.isFinite(degrees[i]))) {
        const edge = (sign) => run.map((i) => [x(person.start + i), y(degrees[i] + sign * (spread[i] || 0))]);
        trace(band, edge(1).concat(edge(-1).reverse()));
        trace(line, edge(0));
      }
      Object.assign(context, { fillStyle: colour, strokeStyle: colour, globalAlpha: BAND_OPACITY }).fill(band);
      Object.assign(context, { globalAlpha: 1, lineWidth: 1.75, lineJoin: "round", lineCap: "round" }).stroke(line);
    }
  }
}

/** Paint where a person is seen, and more faintly where they are inferred behind something. */
export function drawPresence(canvas, person, ticks) {
  const context = prepare(canvas);
  const perTick = canvas.clientWidth / ticks;
  context.fillStyle = cssColour(person);
  for (const [filled, opacity] of [[false, 1], [true, 0.4]]) {
    context.globalAlpha = opacity;
    const matches = (i) => indexAt(person, person.start + i) >= 0 && person.filled[i] > 0 === filled;
    for (const run of runs(person.filled.length, matches)) {
      context.fillRect((person.start + run[0]) * perTick, 0, Math.max(run.length * perTick, 1), canvas.clientHeight);
    }
  }
}

/** A photo has no time, so each angle is a point with its band, along a scale of degrees. */
function drawIntervals(context, curves, width, height) {
  const bounds = range(curves);
  const x = scale(bounds, [24, width - 24]);
  for (const value of roundValues(bounds, width / 70)) {
    context.fillStyle = INK.grid;
    context.fillRect(Math.round(x(value)), MARGIN.top, 1, height - MARGIN.top - MARGIN.bottom);
    label(context, `${value}°`, x(value), height - 10, "center");
  }
  const y = scale([-0.5, curves.length - 0.5], [MARGIN.top, height - MARGIN.bottom]);
  curves.forEach(({ degrees: [value], spread: [radius], colour }, i) => {
    Object.assign(context, { fillStyle: colour, globalAlpha: 1.5 * BAND_OPACITY });
    context.fillRect(x(value - radius), y(i) - 7, x(radius) - x(-radius), 14);
    context.globalAlpha = 1;
    dot(context, x(value), y(i), colour);
  });
}

function reading({ label, colour, degrees, spread }, index) {
  const span = document.createElement("span");
  const value = Number.isFinite(degrees[index]) ? `${Math.round(degrees[index])}°` : "–";
  span.textContent = `${label} ${value}${Number.isFinite(spread[index]) ? ` ± ${Math.round(spread[index])}` : ""}`;
  span.style.color = colour;
  return span;
}

/** Clear a canvas, and return its context in CSS pixels. */
function prepare(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

function range(curves) {
  let [low, high] = [Infinity, -Infinity];
  for (const { degrees, spread } of curves) {
    degrees.forEach((value, i) => {
      const reach = (spread[i] || 0) + 3;
      if (value - reach < low) low = value - reach;
      if (value + reach > high) high = value + reach;
    });
  }
  return low < high ? [low, high] : [0, 90];
}

function scale([from, to], [start, end]) {
  const map = (value) => start + ((value - from) * (end - start)) / (to - from);
  return Object.assign(map, { invert: (place) => from + ((place - start) * (to - from)) / (end - start) });
}

/** Return at most about `count` multiples of 1, 2 or 5 times a power of ten, between two bounds. */
function roundValues([low, high], count) {
  const least = (high - low) / count;
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(least))).find((s) => s >= least);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => +((first + i) * step).toPrecision(9));
}

/** Return the indices of each unbroken stretch for which `holds` is true. */
function runs(count, holds) {
  const found = [];
  for (let i = 0; i < count; i++) {
    if (!holds(i)) continue;
    if (found.at(-1)?.at(-1) === i - 1) found.at(-1).push(i);
    else found.push([i]);
  }
  return found;
}

function trace(path, points) {
  path.moveTo(...points[0]);
  for (const point of points) path.lineTo(...point);
}

function dot(context, x, y, colour) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, 4, 0, 2 * Math.PI);
  context.fill();
}

function label(context, text, x, y, textAlign) {
  Object.assign(context, { fillStyle: INK.label, font: "11px system-ui, sans-serif", textBaseline: "middle", textAlign });
  context.fillText(text, x, y);
}
