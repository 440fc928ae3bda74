"""The layout check finds each kind of fault, and passes what is sound."""

from tests.support.layout import layout_faults

CELL = '<td style="white-space: nowrap; font-size: 2rem">'
BAD = {
    "small text": '<p style="font-size: 13px">Hcp</p>',
    "sideways scroll: the page": '<p style="width: 330px">Wide</p>',
    "sideways scroll: div": '<div style="overflow: auto"><p style="width: 400px">Wide</p></div>',
    'clipped: "Alexandra"': '<p style="width: 40px; overflow: hidden">Alexandra</p>',
    'clipped: "Özil"': '<p style="line-height: .4; overflow: hidden">Özil</p>',
    'overlap: "175"': f'<table style="table-layout: fixed; width: 60px">{CELL}175{CELL}84</table>',
    "overlap: button": '<button></button><button style="margin-left: -10px"></button>',
    "broken figure": '<p style="width: 20px; overflow-wrap: anywhere">1234</p>',
    '200%: clipped: "Rematch"': '<p style="width: 100px; overflow: hidden">Rematch</p>',
    'small text: "9"': '<svg viewBox="0 0 600 60" width="300"><text y="30">9</text></svg>',
}
SOUND = """<p>Some <b>plain</b> words that run over a line or two of a narrow phone.</p>
<p data-abridged style="width: 40px; overflow: hidden">Alexandra</p>
<div style="height: 40px; overflow: auto"><p>One</p><p>Two</p><p>Three</p></div><p>After</p>
<p style="position: fixed; top: 0">Floating</p><p hidden style="font-size: 9px">Unseen</p>"""


def test_each_fault_is_found_and_a_sound_page_has_none(phone):
    page = phone()
    for fault, markup in BAD.items():
        page.set_content(f"<!DOCTYPE html><style>button {{ padding: 20px }}</style>{markup}")
        assert fault in "\n".join(layout_faults(page))
    page.set_content(f"<!DOCTYPE html>{SOUND}")
    assert layout_faults(page) == []
