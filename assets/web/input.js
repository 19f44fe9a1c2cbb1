// Passes the browser's events on.

// The module reads no longer file, and none is loaded only to be refused.
const MOST_MEGABYTES = 128;
// As many as the desktop's program decodes.
const MOST_JPEG_PIXELS = 3840 * 2160;

const IS_MAC = navigator.platform.startsWith("Mac");

const refuse = (event) => event.preventDefault();

// The module has no decoder for JPEG, which would add 0.09 MB to the download.
async function jpegAsPng(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  // By now the browser knows the size, but need not have made room for the pixels.
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width) throw new Error("it is not a whole JPEG");
  if (width * height > MOST_JPEG_PIXELS) throw new Error(`it is ${width}x${height}, which is too large`);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(await createImageBitmap(file, { colorSpaceConversion: "none" }), 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

async function openFile(tell, file, type = /\.zip$/i.test(file.name) ? "zip" : "file") {
  const oversized = file.size > MOST_MEGABYTES << 20;
  try {
    if (oversized) throw new Error(`a file has at most ${MOST_MEGABYTES} MB`);
    const readable = file.type === "image/jpeg" ? await jpegAsPng(file) : file;
    tell({ type, name: file.name }, new Uint8Array(await readable.arrayBuffer()));
  } catch (error) {
    tell({ type, name: file.name, error: error.message, oversized });
  }
}

// Half of a surrogate pair would not get through as JSON, and the encoder replaces it.
const paste = (tell, text) => tell({ type: "paste", text: new TextDecoder().decode(new TextEncoder().encode(text)) });

export function listen(tell, canvas) {
  for (const phase of ["down", "move", "up", "cancel"]) {
    canvas.addEventListener(`pointer${phase}`, (event) => {
      const { pointerId: id, buttons, clientX, clientY } = event;
      const [x, y] = [clientX * devicePixelRatio, clientY * devicePixelRatio];
      const [mouse, macCtrl] = [event.pointerType === "mouse", IS_MAC && event.ctrlKey];
      tell({ type: "pointer", phase, id, mouse, buttons, macCtrl, x, y });
      // So that a release outside the window is heard.
      if (phase === "down") canvas.setPointerCapture(id);
    });
  }
  for (const phase of ["down", "up"]) {
    addEventListener(`key${phase}`, (event) => {
      const { repeat, key, code, ctrlKey: ctrl, altKey: alt, shiftKey: shift, metaKey: meta } = event;
      const down = phase === "down";
      if (key && tell({ type: "key", down, repeat, key, code, ctrl, alt, shift, meta })) refuse(event);
    });
  }
  // The menu, selection, the magnifier, and zoom by a double tap, a pinch or a trackpad.
  for (const type of ["contextmenu", "selectstart", "touchend", "gesturestart", "wheel", "dragover", "drop"]) {
    canvas.addEventListener(type, refuse, { passive: false });
  }
  // The middle button's scrolling and pasting.
  for (const type of ["mousedown", "mouseup"]) {
    canvas.addEventListener(type, (event) => event.button === 1 && refuse(event));
  }
  canvas.addEventListener("drop", async ({ dataTransfer: { files } }) => {
    for (const file of [...files]) await openFile(tell, file);
  });
  addEventListener("paste", (event) => paste(tell, event.clipboardData.getData("text")));

  const events = { focus: "focus", blur: "blur", pagehide: "hide", gamepadconnected: "gamepad" };
  for (const [name, type] of Object.entries(events)) addEventListener(name, () => tell({ type }));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) tell({ type: "hide" });
    else if (document.hasFocus()) tell({ type: "focus" });
  });
  document.addEventListener("fullscreenchange", () => {
    tell({ type: "fullscreen", on: Boolean(document.fullscreenElement) });
  });
  tell({ type: "gamepad" });
}

export function inputCalls(tell) {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  // An iPad's `screen.orientation` counts from its side, while its sensor and this older property count from upright.
  const angle = () => globalThis.orientation ?? screen.orientation?.angle ?? 0;
  const turned = ({ beta, gamma }) => tell({ type: "orientation", beta, gamma, angle: angle() });
  // An iPhone gives its sensor only to a page that asks during a gesture. It remembers the answer.
  const ask = () => globalThis.DeviceOrientationEvent?.requestPermission?.().catch(console.warn);
  return {
    tilt(on) {
      const change = on ? addEventListener : removeEventListener;
      change("deviceorientation", turned);
      change("touchend", ask, { once: true });
    },
    gamepads: () =>
      (navigator.getGamepads?.() ?? [])
        .filter(Boolean)
        .map(({ buttons, axes }) => ({ pressed: buttons.map((button) => button.pressed), axes })),
    paste: () => navigator.clipboard.readText().then((text) => paste(tell, text), console.warn),
    chooseFile(type) {
      const onchange = () => chooser.files[0] && openFile(tell, chooser.files[0], type === "zip" ? type : undefined);
      Object.assign(chooser, { value: "", accept: type === "zip" ? ".zip" : "", onchange });
      chooser.click();
    },
  };
}
