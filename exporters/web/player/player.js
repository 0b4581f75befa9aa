// SPDX-License-Identifier: MIT-0
// The page's script: it gives the module of module.c time and keys, and shows its pictures and plays its sound.
'use strict';

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(bytes: number) => number} reserve
 * @property {() => number} start
 * @property {() => number} hasScript
 * @property {(keys: number, commands: number) => void} advance
 * @property {() => void} save
 * @property {() => number} width
 * @property {() => number} height
 * @property {() => number} scanOut
 * @property {() => number} mix
 */

/** @type {Engine} */
let engine;
let pictureRate = 0;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

// Input. The bits are those of core/engine/game/keys.h.

const LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, FIRE = 16, FIRE2 = 32, PAUSE = 64;

/** @type {Record<string, number>} */
const KEYBOARD = {
  ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN,
  Numpad4: LEFT, Numpad6: RIGHT, Numpad8: UP, Numpad2: DOWN,
  Space: FIRE, Enter: FIRE, NumpadEnter: FIRE, ControlLeft: FIRE, ControlRight: FIRE,
  KeyX: FIRE2, AltLeft: FIRE2, AltRight: FIRE2, KeyP: PAUSE,
};
/** @type {Record<string, number>} */
const COMMANDS = { KeyK: 1, KeyM: 2 };
/** @type {Record<string, number>} */
const TOUCH_BUTTONS = { fire: FIRE, fire2: FIRE2, pause: PAUSE };
/** @type {Record<number, number>} */
const GAMEPAD_BUTTONS = { 0: FIRE, 1: FIRE2, 2: FIRE, 3: FIRE2, 9: PAUSE, 12: UP, 13: DOWN, 14: LEFT, 15: RIGHT };

/** What each key and each finger holds down. @type {Map<string | number, number>} */
const held = new Map();
// These are kept until a picture has seen them, so that a short tap is not lost.
let tapped = 0;
let commands = 0;

function hold(/** @type {string | number} */ holder, /** @type {number} */ keys) {
  tapped |= keys & ~(held.get(holder) ?? 0);
  held.set(holder, keys);
}

function releaseAll() {
  held.clear();
  for (const button of element('touch').children) button.classList.remove('down');
}

/** Returns one of eight directions for a stick or a finger, whose place goes from -1 to 1. */
function direction(/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ deadZone) {
  const least = Math.max(deadZone, 0.45 * Math.hypot(x, y));
  return (x < -least ? LEFT : x > least ? RIGHT : 0) | (y < -least ? UP : y > least ? DOWN : 0);
}

function readGamepads() {
  let keys = 0;
  try {
    for (const pad of navigator.getGamepads()) {
      keys |= direction(pad?.axes[0] ?? 0, pad?.axes[1] ?? 0, 0.4);
      pad?.buttons.forEach((button, i) => { keys |= button.pressed ? GAMEPAD_BUTTONS[i] ?? 0 : 0; });
    }
  } catch {
    // A page that is embedded in another may be denied gamepads.
  }
  if (keys !== 0) wakeSound();
  return keys;
}

function pressKey(/** @type {KeyboardEvent} */ event) {
  const code = event.code || event.key;

  wakeSound();
  // A Mac tells of no key that is let go under Command.
  if (event.metaKey) {
    releaseAll();
  } else if (code in KEYBOARD) {
    if (event.target instanceof HTMLButtonElement && KEYBOARD[code] === FIRE) return;
    hold(code, KEYBOARD[code]);
    event.preventDefault();
  } else if (!event.repeat && !event.ctrlKey && !event.altKey) {
    commands |= COMMANDS[code] ?? 0;
    if (code === 'KeyF') switchFullScreen();
  }
}

function releaseKey(/** @type {KeyboardEvent} */ event) {
  // Letting go of Alt would open the browser's menu.
  if (held.delete(event.code || event.key)) event.preventDefault();
}

function followFinger(/** @type {PointerEvent} */ event) {
  const button = /** @type {HTMLElement} */ (event.target);
  const box = button.getBoundingClientRect();
  const isDown = event.type === 'pointerdown' || (event.type === 'pointermove' && held.has(event.pointerId));

  if (event.type === 'pointerdown') button.setPointerCapture(event.pointerId);
  button.classList.toggle('down', isDown);
  if (isDown) {
    hold(event.pointerId, TOUCH_BUTTONS[button.id] ?? direction(
      2 * (event.clientX - box.left) / box.width - 1, 2 * (event.clientY - box.top) / box.height - 1, 0.2));
  } else {
    held.delete(event.pointerId);
  }
}

// Sound. Each picture's samples are queued to start exactly where the last ones end.

const SOUND_RATE = 44100;
const MOST_LEAD = 0.25;

/** @type {AudioContext | undefined} */
let audio;
let wantsSound = true;
let lead = 0.08; // the seconds that are kept queued
let queuedUntil = 0; // in samples, on the device's clock

/** A browser allows sound only after a gesture. */
function wakeSound() {
  if (!wantsSound || document.hidden || !window.AudioContext) return;
  if (!audio) audio = new AudioContext({ sampleRate: SOUND_RATE });
  if (audio.state !== 'running') audio.resume();
}

function switchSound() {
  wantsSound = !wantsSound;
  element('sound').setAttribute('aria-pressed', String(wantsSound));
  if (wantsSound) wakeSound();
  else audio?.suspend();
}

function queueSound(/** @type {AudioContext} */ context) {
  const frames = SOUND_RATE / pictureRate;
  const samples = new Int16Array(engine.memory.buffer, engine.mix(), 2 * frames);
  const buffer = context.createBuffer(2, frames, SOUND_RATE);
  const source = context.createBufferSource();

  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let i = 0; i < frames; i++) channel[i] = samples[2 * i + side] / 32768;
  }
  source.buffer = buffer;
  source.connect(context.destination);
  source.start(queuedUntil / SOUND_RATE);
  queuedUntil += frames;
}

/** The device's clock drifts from the game's, so now and then a picture gets two shares of sound, or none. */
function playSound() {
  if (audio?.state !== 'running') {
    engine.mix();
    return;
  }
  const queued = queuedUntil / SOUND_RATE - audio.currentTime;

  if (queued <= 0) {
    if (queuedUntil !== 0) lead = Math.min(lead + 0.02, MOST_LEAD);
    queuedUntil = Math.round((audio.currentTime + lead) * SOUND_RATE);
  } else if (queued < lead / 2) {
    queueSound(audio);
  }
  if (queued < 2 * lead) queueSound(audio);
}

// The picture

const canvas = /** @type {HTMLCanvasElement} */ (element('screen'));

/** A pixel of the game is a whole number of the monitor's own, and starts on one. */
function fitCanvas() {
  const stage = element('stage').getBoundingClientRect();
  const ratio = window.devicePixelRatio;
  const room = Math.min(stage.width / canvas.width, stage.height / canvas.height) * ratio;
  const scale = Math.max(1, Math.floor(room + 0.001));
  const width = canvas.width * scale, height = canvas.height * scale;
  const left = Math.round((stage.width * ratio - width) / 2), top = Math.round((stage.height * ratio - height) / 2);

  Object.assign(canvas.style, {
    width: `${width / ratio}px`,
    height: `${height / ratio}px`,
    transform: `translate(${left / ratio}px, ${top / ratio}px)`,
  });
}

function draw() {
  const width = engine.width(), height = engine.height();
  const pixels = new Uint8ClampedArray(engine.memory.buffer, engine.scanOut(), 4 * width * height);

  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  fitCanvas();
}

function switchFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(console.warn);
}

// Time

const LONGEST_GAP_MS = 250; // after a longer stall the game goes on where it was
const RUSHED_PICTURES = 200000; // about an hour of a script, after which the page gets a turn

let isRunning = false;
let hasReported = false;
let lastTime = NaN;
// Starting half way keeps a monitor of the machine's own rate clear of the rounding.
let picturesDue = 0.5;

function animate(/** @type {number} */ time) {
  if (!document.hidden) picturesDue += Math.min(time - lastTime || 0, LONGEST_GAP_MS) * pictureRate / 1000;
  lastTime = time;
  if (picturesDue >= 1) {
    const keys = [...held.values()].reduce((all, each) => all | each, readGamepads());

    for (; picturesDue >= 1; picturesDue--) {
      engine.advance(keys | tapped, commands);
      tapped = commands = 0;
      playSound();
    }
    draw();
  }
  isRunning = !hasReported;
  if (isRunning) requestAnimationFrame(animate);
}

function play() {
  engine.start();
  hasReported = false;
  lastTime = NaN;
  queuedUntil = tapped = commands = 0;
  if (!isRunning) requestAnimationFrame(animate);
  isRunning = true;
}

/** Plays a script to its end at once, so that the report is there when the page has loaded. */
function rush() {
  for (let i = 0; i < RUSHED_PICTURES && !hasReported; i++) engine.advance(0, 0);
  draw();
  if (hasReported) element('watch').hidden = false;
  else setTimeout(rush);
}

function followVisibility() {
  lastTime = NaN;
  releaseAll();
  // A page is hidden before it is closed, and may then be ended without notice.
  if (document.hidden) engine?.save();
  if (document.hidden) audio?.suspend();
  else if (audio) wakeSound();
}

// Starting

function fromBase64(/** @type {string} */ base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function decode(/** @type {string} */ variable) {
  const base64 = Reflect.get(window, variable);
  if (base64 === undefined) throw new Error('a file of its folder is missing');
  return fromBase64(base64);
}

function readText(/** @type {number} */ address) {
  const bytes = new Uint8Array(engine.memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

const SAVE_PREFIX = 'blitloom/';

/** The functions that the module imports. */
const page = {
  log(/** @type {number} */ line) {
    console.log(readText(line));
  },
  report(/** @type {number} */ line) {
    document.title = readText(line);
    hasReported = true;
  },

  // A browser may refuse storage, or have no room left. The game then goes on without.
  readSave(/** @type {number} */ name, /** @type {number} */ address, /** @type {number} */ capacity) {
    try {
      const bytes = fromBase64(localStorage.getItem(SAVE_PREFIX + readText(name)) ?? '').subarray(0, capacity);
      new Uint8Array(engine.memory.buffer).set(bytes, address);
      return bytes.length;
    } catch {
      return 0;
    }
  },

  writeSave(/** @type {number} */ name, /** @type {number} */ address, /** @type {number} */ count) {
    try {
      const bytes = new Uint8Array(engine.memory.buffer, address, count);
      localStorage.setItem(SAVE_PREFIX + readText(name), btoa(String.fromCharCode(...bytes)));
      return true;
    } catch {
      return false;
    }
  },
};

function begin(/** @type {WebAssembly.Instance} */ instance) {
  const file = decode('blitloomGame');

  engine = /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
  const address = engine.reserve(file.length);
  if (address !== 0) new Uint8Array(engine.memory.buffer).set(file, address);
  pictureRate = engine.start();
  if (pictureRate === 0) throw new Error('its files do not belong together, or there is too little memory');
  if (engine.hasScript()) rush();
  else play();
}

function fail(/** @type {string} */ reason) {
  element('problem').textContent = `The game cannot run: ${reason}`;
  element('problem').hidden = false;
  canvas.hidden = true;
}

function onClick(/** @type {string} */ id, /** @type {() => void} */ action) {
  element(id).addEventListener('click', event => {
    // After a click with a pointer, Space must fire and not press the button again.
    if (event.detail !== 0) element(id).blur();
    action();
  });
}

function listen() {
  // A kit's game can trap, as at a division by zero. The console has the functions that it was in.
  addEventListener('error', event => {
    if (event.error instanceof WebAssembly.RuntimeError) fail(event.error.message);
  });
  addEventListener('keydown', pressKey);
  addEventListener('keyup', releaseKey);
  addEventListener('blur', releaseAll);
  addEventListener('pagehide', () => engine?.save());
  addEventListener('resize', fitCanvas);
  addEventListener('pointerup', wakeSound);
  addEventListener('pointerdown', event => {
    if (event.pointerType === 'touch') document.body.classList.add('touch');
  });
  document.addEventListener('visibilitychange', followVisibility);
  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
    element('touch').addEventListener(type, followFinger);
  }
  element('touch').addEventListener('contextmenu', event => event.preventDefault());
  onClick('watch', play);
  onClick('sound', switchSound);
  onClick('full-screen', switchFullScreen);
  new ResizeObserver(fitCanvas).observe(element('stage'));
}

async function load() {
  const code = decode('blitloomModule');
  let instance;

  try {
    instance = new WebAssembly.Instance(new WebAssembly.Module(code), { page });
  } catch {
    // Some browsers compile a module of this size only in the background.
    instance = (await WebAssembly.instantiate(code, { page })).instance;
  }
  begin(instance);
}

document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
element('full-screen').hidden = !document.fullscreenEnabled;
listen();
load().catch(error => {
  console.error(error);
  fail(error.message);
});
