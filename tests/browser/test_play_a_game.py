"""Nine holes through the keypad, while a second phone watches."""

from playwright.sync_api import expect

# Ana's cards and their score, then Ben's keys and the total that they make.
GOLF = [
    ("A 2 K 10 5 K", 14, "Total 7", 7),
    ("2 2 2 K K K", -6, "1 2", 12),
    ("2 3 4 2 3 4", 0, "Minus 4", -4),
    ("J Q 10 Q J J", 60, "0", 0),
    ("5 5 K 6 6 K", 22, "3 Next", 3),
    ("A 9 8 A 9 8", 0, "2 3", 23),
    ("9 8 7 9 8 K", 7, "6 0", 60),
    ("K A 2 K 3 4", 6, "9", 9),
    ("Q 4 A Q 4 2", -1, "1 0", 10),
]
# The keys, and the penalty points of Ana, Ben and Cy.
HUSARENGOLF = [
    ("Knocked A 2 3 3 Total 1 4 3 0", [0, 5, 21]),
    ("K Q J 10 Knocked 5 5", [35, 0, 0]),
    ("A A 2 2 8 Knocked 7", [0, 2, 1]),
    ("5 5 5 5 2 0 2 0", [0, 0, 0]),
    ("9 8 7 6 4 0 6", [24, 34, 0]),
    ("3 4 3 4 4 Next 9", [10, 0, 5]),
    ("A K 2 Q 1 1 1 2", [12, 0, 1]),
    ("6 A 2 3 1 3 2 5", [0, 1, 13]),
    ("7 7 A 2 9 8", [9, 1, 0]),
]


def test_nine_holes_of_golf(new_game, phone):
    ana = new_game()
    watcher = ana.invite(phone(), to_watch=True)
    for cards, score, keys, total in GOLF:
        ana.enter(f"{cards} {keys}")
        expect(watcher.saved).to_have_text(f"{score} · {total}".replace("-", "−"))
        expect(watcher.form).to_have_count(0)

    assert ana.stored() == [[score, total] for _, score, _, total in GOLF]
    for each in ana, watcher:
        expect(each.totals).to_have_text(["102", "120"])
        expect(each.page.locator(".result h2")).to_have_text("Ana wins")


def test_nine_rounds_of_husarengolf(new_game, phone):
    ana = new_game(("Ana", "Ben", "Cy"), "husarengolf")
    watcher = ana.invite(phone(), to_watch=True)
    for number, (keys, _) in enumerate(HUSARENGOLF, 1):
        ana.enter(keys)
        expect(watcher.rows).to_have_count(number)

    assert ana.stored("points") == [points for _, points in HUSARENGOLF]
    for each in ana, watcher:
        expect(each.totals).to_have_text(["90", "43", "41"])
        expect(each.page.locator(".result h2")).to_have_text("Cy wins")
