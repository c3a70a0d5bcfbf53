from seeing import look_at


def test_feedback_comes_after_the_move_and_gives_nothing_away_before(sit):
    player = sit(cards="10 6 10 9 K 9  10 6 10 9", feedback=True)
    bar = player.window.play.feedback
    player.look()
    player.wait_for_the_coach()
    assert "stay" not in look_at(bar).words.lower()
    table_before = player.table.geometry()
    player.press("H")
    player.wait_for_the_coach()
    assert look_at(bar).words.startswith("Not quite. Stay was the best move.")
    assert player.heard[-2] == bar.text()
    assert player.table.geometry() == table_before
    player.press("Return", "S")
    player.wait_for_the_coach()
    assert look_at(bar).words == "Right."


def test_feedback_is_off_until_it_is_asked_for_and_then_remembered(sit):
    player = sit(cards="10 6 10 9 K 9")
    player.press("H")
    player.wait_for_the_coach()
    assert not player.window.play.feedback.isVisible()
    assert "Not quite" not in "".join(player.heard)
    player.press("F")
    assert sit().window.play.feedback.isVisible()


def test_the_terminal_gives_feedback_by_flag_or_command(twentyone):
    def said(*flags, typed):
        return twentyone("--plain", "--cards=10 6 10 9 K 9", *flags, typed=typed).stdout

    assert "Not quite" not in said(typed="h")
    assert "\nRight.\n" in said("--feedback", typed="s")
    assert "\nNot quite. Stay was the best move." in said(typed=["feedback", "h"])
