// Goes in the facts script, since a browser runs no module from a file on disk.

import { say } from "./base/text.js";

const reason = document.getElementById("stuck-reason");

if (location.protocol === "file:" && reason) {
  reason.parentElement?.classList.add("certain");
  reason.textContent = say(
    "{name} cannot run from a file on disk. Open it from a web server: python3 build.py serve starts one.",
    { name: SITE.name },
  );
}
