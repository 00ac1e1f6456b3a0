// One friend: their record against the player, and renaming, joining or removing them.

import { createElement } from "preact";
import { actions, button, h, link } from "../../base/dom.js";
import { say } from "../../base/text.js";
import { ask } from "../../core/ask.js";
import { go, redirect } from "../../navigation/router.js";
import { live } from "../../parts/answers.js";
import { tell } from "../../parts/popup.js";
import { form, namedFigure, submitButton } from "../forms.js";
import { NameField, nameTag } from "./names.js";

/** @param {Error} error */
const refused = ({ message }) => tell(say("Not changed"), message);

/** @param {Operations["change_friend"]["args"]} args */
export function change(args) {
  return ask("change_friend", args).catch(refused);
}

/** @param {string} friend @param {string} name */
function askToClaim(friend, name) {
  const warning = say(
    "The results of {name} will join your history, and their links will count as yours. This cannot be undone.",
    { name },
  );
  const act = () => ask("claim", { friend }).then((path) => path && go(path), refused);
  tell(say("Is this you?"), warning, { yes: say("That's me"), no: say("Cancel"), act });
}

/** @param {string} friend */
function askToRemove(friend) {
  const warning = say("Their results will be erased, and their links no longer kept.");
  const act = () =>
    ask("change_friend", { friend, change: "remove" }).then(() => redirect("friends"), refused);
  tell(say("Remove this friend?"), warning, { yes: say("Remove"), no: say("Keep"), act });
}

/** @param {FriendView} friend @param {FriendView[]} others */
function joining({ name, ids: [friend, ...more] }, others) {
  const choice = h(
    "select",
    { name: "other", required: true },
    h("option", { value: "" }, say("Choose…")),
    others.map(({ ids: [id], name }) =>
      h("option", { key: id, value: id, translate: false }, name),
    ),
    h("option", { value: "you" }, say("Me, in another browser")),
  );
  /** @param {FormData} fields */
  function join(fields) {
    const other = String(fields.get("other"));
    if (other === "you") askToClaim(friend, name);
    else change({ friend, change: "join", other });
  }
  const separate = () => change({ friend, change: "separate" });
  return form(
    join,
    h("label", { class: "name-field" }, say("The same person as"), choice),
    actions(
      submitButton(say("Join"), "button"),
      more.length > 0 &&
        button(say("Separate these {count}", { count: more.length + 1 }), separate),
    ),
  );
}

/** @param {string} id @param {FriendsView} view */
function drawFriend(id, { friends }) {
  const friend = friends.find(({ ids }) => ids.includes(id));
  if (!friend)
    return [h("p", {}, say("They are not in your list.")), link(say("Friends"), "friends")];
  const { name, won, tied, lost, last } = friend;
  const save = (/** @type {string} */ name) => ask("nickname", { friend: id, name });
  return [
    h("h3", {}, nameTag(name)),
    h(
      "dl",
      { class: "figures record" },
      namedFigure(say("You won"), won),
      namedFigure(say("Tied"), tied),
      namedFigure(say("You lost"), lost),
    ),
    last !== null &&
      h("p", { class: "small" }, say("Their latest result is for #{day}.", { day: last })),
    live("nickname", { friend: id }, (saved) =>
      createElement(NameField, { label: say("Rename, for your eyes only"), saved, save }),
    ),
    joining(
      friend,
      friends.filter((other) => other !== friend),
    ),
    button(say("Remove"), () => askToRemove(id)),
  ];
}

/** @param {string} id @returns {Sheet} */
export function friendSheet(id) {
  return { title: say("Friend"), body: [live("friends", {}, (view) => drawFriend(id, view))] };
}
