"""A quick way for a browser test to set the scene."""

SUBMIT = """([path, fields]) => {
  const form = Object.assign(document.createElement("form"), { method: "post", action: path });
  form.append(document.querySelector("[name=csrfmiddlewaretoken]"));
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      form.append(Object.assign(document.createElement("input"), { name, value }));
    }
  }
  document.body.append(form);
  form.submit();
}"""


def submit(page, path, **fields):
    """Send a form without filling it in, and return the address that it leads to."""
    page.goto("/join")
    with page.expect_event("load"):
        page.evaluate(SUBMIT, [path, fields])
    return page.url
