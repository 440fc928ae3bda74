def test_the_demo_keeps_out_of_the_home_club(golfscore, games):
    assert "/join/" in golfscore("demo", "--games", "3").stdout
    assert games() == []
