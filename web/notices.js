// Standing warnings above the board. They are rare, and all concern the player's data.
import { button, byId, h, link } from "./dom.js";

/** @param {string} id @param {string} text @param {Child} action */
function show(id, text, action) {
  if (byId(id)) return;
  byId("notices").append(h("p", { id, class: "notice" }, h("span", {}, text), action));
}

/** @param {boolean} canSave */
export function noteSaving(canSave) {
  if (canSave) return byId("cannot-save")?.remove();
  const text = "This browser cannot save your games: its storage is blocked or full.";
  show("cannot-save", text, link("Back up", "backup", "text-button"));
}

export function noteDamage() {
  const text = "Some saved data was damaged and has been set aside. A backup can restore it.";
  const dismiss = button("OK", () => byId("damage").remove(), "text-button");
  show("damage", text, dismiss);
}
