// Lists what is wrong with the layout of a page as it stands. See layout.py.
() => {
  const SMALLEST = 14;
  const SLACK = 1.5;
  const faults = new Set();
  const once = (work, known = new Map()) => (element) => {
    if (!known.has(element)) known.set(element, work(element));
    return known.get(element);
  };
  const style = once((element) => {
    const { clipPath, fontSize, overflowX, overflowY, position, writingMode } = getComputedStyle(element);
    return { clipPath, fontSize, overflowX, overflowY, position, writingMode };
  });
  const around = once((element) => (element ? [element, ...around(element.parentElement)] : []));
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !around(element).some((each) => style(each).clipPath === "inset(50%)");
  const name = (element) => [element.localName, ...element.classList].join(".");
  const sticksOut = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const hangsOut = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  // What floats over the page may cover it, as the page can be scrolled out from under it.
  const layer = (element) =>
    around(element).find((each) => /fixed|sticky/.test(style(each).position) || each.matches("dialog, [popover]"));

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("sideways scroll: the page");
  const controls = [];
  for (const element of [...document.body.querySelectorAll("*")].filter(shows)) {
    const isField = element.matches("input, select, textarea");
    if (!isField && /auto|scroll/.test(style(element).overflowX) && element.scrollWidth > element.clientWidth + 1) {
      faults.add(`sideways scroll: ${name(element)}`);
    }
    if (element.matches("input:not([type=radio], [type=checkbox]), select, textarea")) {
      if (Number.parseFloat(style(element).fontSize) < SMALLEST) faults.add(`small text: ${name(element)}`);
    }
    if (isField || element.matches("button, .button, .badge")) {
      controls.push({ element, box: element.getBoundingClientRect(), label: name(element) });
    }
  }

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || element.closest("option, textarea, noscript") || !shows(element)) continue;
    const label = `"${data.trim().replace(/\s+/g, " ").slice(0, 30)}" in ${name(element)}`;
    const matrix = element.getScreenCTM?.();
    const size = Number.parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < SMALLEST - 0.05) faults.add(`small text: ${label}`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const rects = [...range.getClientRects()].filter(hasArea);
    if (/^[−+-]?\d+$/.test(data.trim()) && rects.some((rect) => rect.top > rects[0].top + size / 2)) {
      faults.add(`broken figure: ${label}`);
    }
    for (const { left, right, top, bottom } of rects) {
      // A line's box is taller than its letters. This is from the top of an umlaut to the baseline.
      const spare = style(element).writingMode === "horizontal-tb" ? Math.max(0, bottom - top - size * 0.85) : 0;
      let box = { left, right, top: top + spare * 0.35, bottom: bottom - spare * 0.65 };
      let scrolls = false;
      for (const outer of around(element).slice(0, -2)) {
        const { overflowX, overflowY } = style(outer);
        const frame = outer.getBoundingClientRect();
        const holds = outer.matches("button, .button, td, th, .paper") && !element.closest("[data-overlaps]");
        scrolls ||= /auto|scroll/.test(overflowY);
        const cutAtSide = (holds || overflowX !== "visible") && sticksOut(box, frame);
        const cutAtEnd = (holds || overflowY !== "visible") && !scrolls && hangsOut(box, frame);
        if ((cutAtSide && !element.closest("[data-abridged]")) || cutAtEnd) faults.add(`clipped: ${label}`);
        if (overflowX !== "visible") box = common(box, frame);
      }
      if (!hasArea(box)) continue;
      if (sticksOut(box, { left: -scrollX, right: clientWidth - scrollX })) faults.add(`clipped: ${label}`);
      lines.push({ element, box, label, node: walker.currentNode });
    }
  }

  for (const control of controls) {
    for (const outer of around(control.element).slice(1, -2)) {
      if (style(outer).overflowX !== "visible") control.box = common(control.box, outer.getBoundingClientRect());
    }
  }
  const things = [...lines, ...controls].filter(({ element }) => !element.closest("[data-overlaps], .card"));
  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      if (!hasArea(common(one.box, other.box)) || (one.node && one.node === other.node)) continue;
      const inside = (a, b) => !a.node && a.element.contains(b.element);
      if (inside(one, other) || inside(other, one) || layer(one.element) !== layer(other.element)) continue;
      faults.add(`overlap: ${one.label} and ${other.label}`);
    }
  });
  return [...faults];
}
