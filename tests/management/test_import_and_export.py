def test_a_sheet_goes_in_once_and_comes_out_as_utf_8(golfscore, sheet, games):
    assert "added: 1" in golfscore("import", sheet, "--game", "husarengolf").stdout
    assert "added: 0" in golfscore("import", sheet).stdout
    [game] = games(PYTHONIOENCODING="ascii")
    assert [(p["name"], p["total"]) for p in game["players"]] == [("Zoë", 0), ("Björn", 5)]
