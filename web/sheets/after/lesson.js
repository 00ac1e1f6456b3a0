// The coach's one lesson: some words, and the way home that they share.

import { h, list } from "../../base/dom.js";
import { wordChip } from "../../parts/definition.js";

/** @param {LessonView | null} lesson */
export function drawLesson(lesson) {
  if (!lesson) return null;
  const { headline, detail, words, way } = lesson;
  const blank = () => h("span", { class: "word blank" }, "?");
  return h(
    "section",
    { class: "lesson" },
    h("h3", {}, headline),
    list(
      { class: "way" },
      h("li", {}, h("span", { class: "choices" }, ...words.map((word) => wordChip(word)))),
      ...way.map((word) => h("li", {}, word ? wordChip(word) : blank())),
    ),
    h("p", {}, detail),
  );
}
