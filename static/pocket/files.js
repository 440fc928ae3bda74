// Hands a file to the person. Not every browser saves one that a service worker sends to a frame.

/**
 * @param {Headers} headers A reply's.
 * @param {BlobPart} body
 * @param {string} [otherwise] The file's name, if the reply gives none.
 */
export function fileIn(headers, body, otherwise) {
  const [, plain, encoded = ""] =
    headers.get("Content-Disposition")?.match(/filename(?:="(.*)"|\*=utf-8''(.*))$/) ?? [];
  const name = plain || decodeURIComponent(encoded) || otherwise || "golfscore";
  return new File([body], name, { type: headers.get("Content-Type") ?? "" });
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
