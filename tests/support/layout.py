"""Checks that any browser test can make of the page as it stands.

Markup can allow two things: ``data-abridged`` lets text end in an ellipsis, and ``data-overlaps``
lets what is inside lie on other things, as cards do.
"""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

FIND_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
SET_TEXT_SIZE = """async (size) => {
  document.documentElement.style.fontSize = size;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""
# Width, height and the size of text.
SCREENS = ((320, 568, "100%"), (320, 568, "200%"), (1280, 800, "100%"))
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def layout_faults(page, screens=SCREENS):
    """Overlap, clipping, sideways scroll and text under 14 px. The page is left as it was."""
    before, faults = page.viewport_size, []
    for width, height, text in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SET_TEXT_SIZE, text)
        faults += [f"{width} px, {text}: {fault}" for fault in page.evaluate(FIND_FAULTS)]
    page.set_viewport_size(before)
    page.evaluate(SET_TEXT_SIZE, "")
    return faults


def axe_faults(page):
    """What axe finds against WCAG 2.2 AA, light and dark."""
    faults, options = [], {"runOnly": STANDARDS, "resultTypes": ["violations"]}
    # Elsewhere, the button that stays under the thumb lies on whatever is scrolling by.
    page.evaluate("document.querySelector('.thumb') && scrollTo(0, 1e6)")
    for scheme in "dark", "light":
        page.emulate_media(color_scheme=scheme)
        for fault in Axe().run(page, options=options).response["violations"]:
            faults.append(f"{scheme}: {fault['id']}: {fault['nodes'][0]['html'][:120]}")
    return faults
