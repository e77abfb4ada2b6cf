// A canvas and its readout. Follows the other files of LiveFigure._esm in one module.

// Input gets this long to arrive before an unfinished map takes the kernel again.
const MAP_PAUSE_MS = 30;
const RESIZE_PAUSE_MS = 120;
// Beside a running game, words change no faster than this. Laying them out costs frames.
const WORDS_PAUSE_MS = 100;
// Game frames that arrive in a bunch wait for a paint each, unless more than this many do.
const MOST_WAITING = 2;

const inPlay = (frame) => Boolean(frame.run) && !frame.stop;

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Mostly just the numbers change, and a table that stays is much quicker to lay out than a new one.
function rewrite(shown, fresh) {
  const [olds, news] = [[...shown.childNodes], [...fresh.childNodes]];
  if (olds.length !== news.length) return shown.replaceChildren(...news);
  olds.forEach((old, index) => {
    const next = news[index];
    if (old.isEqualNode(next)) return;
    if (old instanceof Text && next instanceof Text) old.data = next.data;
    else if (old.cloneNode().isEqualNode(next.cloneNode())) rewrite(old, next);
    else old.replaceWith(next);
  });
}

let audio;
function beep() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.06, 0.02);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.2);
}

function render({ model, el }) {
  const [width, height] = model.get("size");
  const canvas = add(el, "canvas", "cl-canvas", { width, height, role: "img" });
  canvas.ariaLabel = "The lab's picture";
  canvas.style.setProperty("--cl-width", width);
  canvas.style.setProperty("--cl-height", height);
  const panel = add(el, "div", "cl-panel", { textContent: "Waiting for the kernel…" });
  const status = add(el, "div", "cl-spoken", { role: "status" });

  const draft = document.createElement("template");
  const context = canvas.getContext("2d");
  const setGrips = enableDragging(canvas, model);
  const ending = new AbortController();
  let image, html, writtenAt, mapTimer, resizeTimer, scale, heard;

  // The format is that of Picture.changes: red, green, blue, skip.
  function paint([across, down], changes) {
    if (image?.width !== across || image?.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      image = context.createImageData(across, down);
    }
    const pixels = image.data;
    for (let from = 0, to = 0; from < changes.length; from += 4) {
      to += changes[from + 3] * 4;
      pixels[to] = changes[from];
      pixels[to + 1] = changes[from + 1];
      pixels[to + 2] = changes[from + 2];
      pixels[to + 3] = 255;
    }
    context.putImageData(image, 0, 0);
  }

  function show(frame, changes) {
    paint(frame.pixels, changes);
    const tooSoon = inPlay(frame) && performance.now() - writtenAt < WORDS_PAUSE_MS;
    if (!tooSoon && html !== (frame.html ?? "")) {
      draft.innerHTML = html = frame.html ?? "";
      rewrite(panel, draft.content);
      writtenAt = performance.now();
    }
    if (frame.alt && frame.alt !== canvas.ariaLabel) canvas.ariaLabel = frame.alt;
    if (status.textContent !== (frame.status ?? "")) status.textContent = frame.status ?? "";
    setGrips(frame.grips ?? []);
    if (frame.beep) beep();
    clearTimeout(mapTimer);
    if (frame.unfinished) mapTimer = setTimeout(() => model.send({ type: "more" }), MAP_PAUSE_MS);
    canvas.dispatchEvent(new CustomEvent("cl-frame", { bubbles: true, detail: frame }));
  }

  // Frames inflate side by side, but must land in order.
  let shown = Promise.resolve();
  let painted = null;
  let waiting = 0;
  async function showInTurn(frame, decoded) {
    const changes = await decoded;
    if (inPlay(frame) && waiting <= MOST_WAITING) await painted;
    waiting--;
    show(frame, changes);
    // A task queued from an animation frame runs once that frame has been painted.
    painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }

  function receive(frame, buffers) {
    heard?.();
    if (frame.type !== "frame") return;
    const [{ buffer, byteOffset, byteLength }] = buffers;
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    const decoded = frame.deflated ? inflate(bytes) : bytes;
    waiting++;
    shown = shown.then(() => showInTurn(frame, decoded)).catch(console.error);
  }
  model.on("msg:custom", receive);

  // Ask for as many pixels as the screen gives the canvas, which keeps it crisp at any size.
  function askForView() {
    const wanted = (canvas.clientWidth * devicePixelRatio) / width;
    if (wanted === 0 || wanted === scale) return;
    if (!scale) {
      const lab = el.closest(".cl-lab") ?? el;
      improveAccess(lab, ending.signal);
      heard = watchForSilence(lab, model, ending.signal);
    }
    scale = wanted;
    const weight = getComputedStyle(canvas).getPropertyValue("--cl-line-weight");
    model.send({ type: "view", scale, line_weight: Number(weight || 1) });
  }
  function resized() {
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(askForView, scale ? RESIZE_PAUSE_MS : 0);
  }
  const sizes = new ResizeObserver(resized);
  sizes.observe(canvas);
  window.addEventListener("resize", resized, { signal: ending.signal });

  return () => {
    model.off("msg:custom", receive);
    ending.abort();
    sizes.disconnect();
    clearTimeout(mapTimer);
    clearTimeout(resizeTimer);
  };
}

export default { render };
