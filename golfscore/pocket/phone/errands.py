"""What the outer page may have done, by name. Each takes and returns what JSON can hold."""

from collections.abc import Callable

from golfscore.pocket.phone import carrying_on, handing_in, sharing

ERRANDS: dict[str, Callable[..., object]] = {
    "meet": handing_in.meet,
    "pack": handing_in.pack,
    "receive": handing_in.receive,
    "find": carrying_on.find,
    "carry_on": carrying_on.carry_on,
    "note_shared": sharing.note_shared,
}
