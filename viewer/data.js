// Reads what hypocap/export/page.py embeds in the page.

const UNKNOWN = -32768;

function embedded(id, type) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes], { type });
}

function unpack(buffer, { byteOffset, count, step }) {
  if (step === undefined) return new Float32Array(buffer, byteOffset, count);
  const levels = new Int16Array(buffer, byteOffset, count);
  const values = new Float32Array(count);
  for (let i = 0; i < count; i++) values[i] = levels[i] === UNKNOWN ? NaN : levels[i] * step;
  return values;
}

/** Return the scene, in which every array is a flat Float32Array with NaN for what is unknown. */
export async function loadScene() {
  const inflated = embedded("array-data").stream().pipeThrough(new DecompressionStream("deflate"));
  const buffer = await new Response(inflated).arrayBuffer();
  const resolve = (_, value) => (value?.byteOffset === undefined ? value : unpack(buffer, value));
  const scene = JSON.parse(document.getElementById("scene-data").textContent, resolve);
  const { footage } = scene;
  if (footage.type) footage.url = URL.createObjectURL(embedded("footage-data", footage.type));
  return scene;
}

/** Return the index into a person's own arrays at a tick of the clock, or -1 if they are not in view. */
export function indexAt(person, tick) {
  const index = tick - person.start;
  return Number.isFinite(person.translation[3 * index]) ? index : -1;
}

/** Return the `index`-th of the rows, each `width` long, in a flat array. */
export function row(values, index, width) {
  return values.subarray(index * width, (index + 1) * width);
}

export function cssColour(person) {
  return `rgb(${person.colour.map((channel) => Math.round(255 * channel)).join(" ")})`;
}
