// The dialog with the link for a friend.

import * as dialogs from "./dialogs.js";
import { byId } from "./dom.js";

const field = byId("invitation");
let hadFriend = false;

field.value = ""; // a browser may fill it in again on a reload
field.onfocus = () => field.select();
byId("share").hidden = !navigator.share;
byId("share").onclick = () => navigator.share({ title: document.title, url: field.value }).catch(() => {});
byId("copy").onclick = async () => {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.select(); // plain http has no clipboard, and an iframe may be refused it
    copied = document.execCommand("copy");
  }
  byId("copied").textContent = copied ? "Copied" : "The browser refuses. Copy it from the field";
};

export function showInvitation() {
  byId("copied").textContent = "";
  dialogs.open("invite");
}

/** Shows each new invitation, until the friend arrives. */
export function followInvitation({ invitation, friend }) {
  if (invitation !== field.value) {
    field.value = invitation;
    if (invitation && !friend) showInvitation();
  }
  if (!invitation || (friend && !hadFriend)) byId("invite-dialog").close();
  hadFriend = friend;
}
