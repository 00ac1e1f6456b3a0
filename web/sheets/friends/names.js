// Names, which may be in any script and come from anyone, and the fields in which they are typed.
import { createElement } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { h } from "../../base/dom.js";
import { hasUnsaved } from "../../base/storage.js";
import { say } from "../../base/text.js";
import { ask } from "../../core/ask.js";
import { useAnswer } from "../../parts/answers.js";

/** Its direction, height and width stay its own affair. @param {string} name */
export function nameTag(name) {
  return h("bdi", { translate: false }, name);
}

/**
 * Saves as it is typed in, so there is no button to miss.
 * @param {{ label: string, saved: NameView, save: (name: string) => Promise<NameView> }} props
 */
export function NameField({ label, saved, save }) {
  const [outcome, setOutcome] = useState("");
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  const own = useRef({ name: saved.name, isSaving: false }).current;

  // Another tab may change the name.
  useLayoutEffect(() => {
    if (!ref.current || own.isSaving || own.name === saved.name) return;
    ref.current.value = own.name = saved.name;
  }, [saved]);

  /** @param {HTMLInputElement} input */
  async function saveLatest(input) {
    const typed = input.value;
    const { name, cut } = await save(typed);
    if (typed !== input.value) return saveLatest(input);
    own.name = name;
    // The space before a word that did not fit stays, or its next letter would join the last.
    if (cut) input.value = name + (typed.includes(`${name} `) ? " " : "");
    if (cut) return say("Cut to fit.");
    return hasUnsaved() ? say("Not saved.") : say("Saved.");
  }

  /** @param {FieldEvent} event */
  async function oninput({ currentTarget }) {
    if (own.isSaving) return;
    own.isSaving = true;
    setOutcome(await saveLatest(currentTarget).catch(({ message }) => message));
    own.isSaving = false;
  }

  const input = h("input", {
    ref,
    type: "text",
    defaultValue: saved.name,
    placeholder: saved.standIn,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    oninput,
    onchange: (/** @type {FieldEvent} */ { currentTarget }) => {
      if (!own.isSaving) currentTarget.value = own.name;
    },
    onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) => {
      if (key === "Enter" && !isComposing) ref.current?.blur();
    },
  });
  const status = h("small", { role: "status" }, outcome);
  return h("div", { class: "name-field" }, h("label", {}, label, input), status);
}

/** @param {{ atFirst: NameView | null, label?: string }} props */
export function OwnName({ atFirst, label = say("Your name") }) {
  const saved = useAnswer("own_name", {}).view ?? atFirst;
  const save = (/** @type {string} */ name) => ask("own_name", { name });
  return saved && createElement(NameField, { label, saved, save });
}
