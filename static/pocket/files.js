// Hands a file to the person. Not every browser saves one that a service worker sends to a frame.

/** @import { Reply } from "./messages.js" */

/**
 * The file that a reply holds, if it is a download.
 * @param {Reply} reply
 */
export function attachmentIn({ headers, body }) {
  const replied = new Headers(headers);
  const name = replied.get("Content-Disposition")?.match(/^attachment; filename(?:="(.*)"|\*=utf-8''(.*))$/);
  if (!name) return null;
  return new File([body], name[1] ?? decodeURIComponent(name[2]), { type: replied.get("Content-Type") ?? "" });
}

/** @param {File} file */
export function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * By the phone's share sheet or, where there is none, as a download.
 * @param {File} file
 * @returns {Promise<boolean>} False if the person thought better of it.
 */
export async function share(file) {
  // Android shares only a few kinds of file, and JSON is not one of them.
  const files = [new File([file], `${file.name}.txt`, { type: "text/plain" })];
  try {
    await navigator.share({ files });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    save(file);
  }
  return true;
}
