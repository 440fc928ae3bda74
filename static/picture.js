// Turns links to an SVG picture into a PNG, which chats show. It is shared where the phone offers that, or else saved.

import { all } from "./elements.js";

/**
 * @param {string} url
 * @returns {Promise<Blob | null>}
 */
async function draw(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {HTMLAnchorElement} link */
async function prepare(link) {
  const blob = await draw(link.href).catch(() => null);
  if (!blob) return;
  link.download = link.download.replace(/svg$/, "png");
  link.href = URL.createObjectURL(blob);
  const files = [new File([blob], link.download, { type: blob.type })];
  if (!navigator.canShare?.({ files })) return;
  for (const label of all("[data-to-share]", link)) label.textContent = label.dataset.toShare ?? "";
  link.addEventListener("click", (event) => {
    event.preventDefault();
    navigator.share({ files }).catch(() => {});
  });
}

/** Ahead of the tap, as Safari shares only what is ready by then. */
export function preparePictures() {
  for (const link of all("a[data-picture]")) {
    delete link.dataset.picture;
    prepare(/** @type {HTMLAnchorElement} */ (link));
  }
}
