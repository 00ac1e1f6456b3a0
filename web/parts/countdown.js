// The time left until the next daily puzzle.

import { createElement } from "preact";
import { useEffect, useState } from "preact/hooks";
import { opensAt, today } from "../base/clock.js";
import { h } from "../base/dom.js";
import { say, weave } from "../base/text.js";

function Timer() {
  const [, setTime] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((opensAt(today() + 1) - Date.now()) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  return h("b", { role: "timer" }, time);
}

export function countdown() {
  const message = say("Next puzzle in {time}");
  return h("p", { class: "countdown" }, ...weave(message, { time: createElement(Timer, {}) }));
}
