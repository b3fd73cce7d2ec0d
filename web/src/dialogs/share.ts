// The link to the game on the board.
import { notify } from "../dom";
import { Form } from "../form";
import { linkTo } from "../link";
import type { Table } from "../table";

export function shareDialog(table: Table): () => void {
  const dialog = new Form("share-dialog", async (form) => {
    form.field("link").select();
    if (!isSecureContext) throw new Error("The link is selected: copy it by hand.");
    await navigator.clipboard.writeText(form.text("link"));
    notify("The link is copied.");
  });
  return () => {
    const link = linkTo(table.session.timeline);
    if (link) dialog.open({ link });
    else notify("This game is too long for a link. Save it as a file instead.");
  };
}
