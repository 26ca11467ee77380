// Gives Chromium the habits of Safari on an iPad. `ipad` holds what the page has done with them.
{
  const ipad = (window.ipad = { voices: [], said: [], ends: true, locks: [], tapping: false });
  const pretend = (owner, name, value) => Object.defineProperty(owner, name, { value });
  pretend(navigator, "vendor", "Apple Computer, Inc.");
  pretend(navigator, "standalone", false);

  addEventListener("click", () => {
    ipad.tapping = true;
    setTimeout(() => (ipad.tapping = false));
  }, true);

  // Buttons take no focus.
  addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());

  // The first wake lock needs a tap.
  pretend(navigator, "wakeLock", {
    async request() {
      if (!ipad.tapping && !ipad.locks.length) throw new DOMException("no", "NotAllowedError");
      const lock = { released: false, release: async () => void (lock.released = true) };
      ipad.locks.push(lock);
      return lock;
    },
  });

  // So does the first utterance. There are no voices at first, and there may be no end.
  let unlocked = false;
  let current;
  const send = (target, type) => target[`on${type}`]?.({ type, target });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  pretend(window, "speechSynthesis", {
    getVoices: () => ipad.voices,
    get speaking() {
      return Boolean(current);
    },
    speak(utterance) {
      unlocked ||= ipad.tapping;
      if (!unlocked || !utterance.text) return;
      ipad.said.push([utterance.voice.name, utterance.lang, utterance.text]);
      current = utterance;
      setTimeout(send, 0, utterance, "start");
      setTimeout(() => ipad.ends && current === utterance && this.cancel("end"), 100);
    },
    cancel(how = "error") {
      if (current) setTimeout(send, 0, current, how);
      current = undefined;
    },
  });
}
