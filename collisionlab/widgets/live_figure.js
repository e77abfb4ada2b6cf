// A canvas and its readout. Follows dragging.js and access.js in one module.

// Input gets this long to arrive before an unfinished map takes the kernel again.
const MAP_PAUSE_MS = 30;
const RESIZE_PAUSE_MS = 120;

function element(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint32Array(await new Response(stream).arrayBuffer());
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
  const canvas = element("canvas", "cl-canvas", el);
  Object.assign(canvas, { width, height, role: "img", ariaLabel: "The lab's picture" });
  canvas.style.setProperty("--cl-width", width);
  canvas.style.setProperty("--cl-height", height);
  const panel = element("div", "cl-panel", el);
  panel.textContent = "Waiting for the kernel…";
  const status = element("div", "cl-spoken", el);
  status.role = "status";

  const context = canvas.getContext("2d");
  const setGrips = enableDragging(canvas, model);
  let image, html, mapTimer, resizeTimer, scale, restoreAccess;

  // The format is that of Picture.changes: skips, then colors.
  function paint([across, down], changes) {
    if (image?.width !== across || image?.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      image = context.createImageData(across, down);
    }
    const pixels = new Uint32Array(image.data.buffer);
    const count = changes.length / 2;
    if (count === 0) return;
    let at = 0;
    for (let index = 0; index < count; index++) {
      at += changes[index];
      pixels[at] = changes[count + index];
    }
    const top = Math.floor(changes[0] / across);
    context.putImageData(image, 0, 0, 0, top, across, Math.floor(at / across) - top + 1);
  }

  function show(frame, changes) {
    paint(frame.pixels, changes);
    if (html !== (frame.html ?? "")) panel.innerHTML = html = frame.html ?? "";
    if (frame.alt) canvas.ariaLabel = frame.alt;
    if (status.textContent !== (frame.status ?? "")) status.textContent = frame.status ?? "";
    setGrips(frame.grips ?? []);
    if (frame.beep) beep();
    clearTimeout(mapTimer);
    if (frame.unfinished) mapTimer = setTimeout(() => model.send({ type: "more" }), MAP_PAUSE_MS);
    canvas.dispatchEvent(new CustomEvent("cl-frame", { bubbles: true, detail: frame }));
  }

  // Frames inflate side by side, but must land in order.
  let shown = Promise.resolve();
  function receive(frame, buffers) {
    if (frame.type !== "frame") return;
    const decoded = inflate(buffers[0]);
    shown = shown.then(async () => show(frame, await decoded)).catch(console.error);
  }
  model.on("msg:custom", receive);

  // Ask for as many pixels as the screen gives the canvas, which keeps it crisp at any size.
  function askForView() {
    const wanted = (canvas.clientWidth * devicePixelRatio) / width;
    if (wanted === 0 || wanted === scale) return;
    scale = wanted;
    restoreAccess ??= improveAccess(el.closest(".cl-lab") ?? el);
    const weight = getComputedStyle(canvas).getPropertyValue("--cl-line-weight");
    model.send({ type: "view", scale, line_weight: Number(weight || 1) });
  }
  function resized() {
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(askForView, scale ? RESIZE_PAUSE_MS : 0);
  }
  const sizes = new ResizeObserver(resized);
  sizes.observe(canvas);
  window.addEventListener("resize", resized);

  return () => {
    model.off("msg:custom", receive);
    window.removeEventListener("resize", resized);
    sizes.disconnect();
    restoreAccess?.();
    clearTimeout(mapTimer);
    clearTimeout(resizeTimer);
  };
}

export default { render };
