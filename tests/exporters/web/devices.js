// SPDX-License-Identifier: GPL-3.0-or-later
// A monitor, a gamepad and a sound device whose time passes only when a test says so.
(() => {
  const RATE = 44100;
  /** @type {FrameRequestCallback[]} */
  const callbacks = [];
  const pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  let now = 0;
  /** @type {Speaker | undefined} */
  let speaker;

  /** Chromium's own mixer puts the page's pieces of sound together. */
  class Speaker extends OfflineAudioContext {
    constructor() {
      super(2, 10 * RATE, RATE);
      this.origin = now;
      speaker = this;
    }

    /** @returns {AudioContextState} */
    get state() { return 'running'; }

    async suspend() {}

    get currentTime() { return (now - this.origin) / 1000 * devices.speakerSpeed; }
  }

  const devices = {
    pad,
    speakerSpeed: 1,

    /** Lets so many of a monitor's refreshes pass. */
    refresh(/** @type {number} */ count, hertz = 50) {
      for (let i = 0; i < count; i++) {
        now += 1000 / hertz;
        for (const callback of callbacks.splice(0)) callback(now);
      }
    },

    /** Returns all that was played, as base64 of 16-bit pairs. */
    async listen() {
      const sound = await /** @type {Speaker} */ (speaker).startRendering();
      const sides = [sound.getChannelData(0), sound.getChannelData(1)];
      const samples = new Int16Array(2 * sound.length).map((_, i) => Math.round(sides[i & 1][i >> 1] * 32768));

      return btoa(Array.from(new Uint8Array(samples.buffer), byte => String.fromCharCode(byte)).join(''));
    },
  };

  Object.assign(navigator, { getGamepads: () => [null, pad] });
  Object.assign(window, {
    devices,
    AudioContext: Speaker,
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ callback) => callbacks.push(callback),
  });
})();
