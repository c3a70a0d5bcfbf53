"""The commands that change a preference at a stroke, and say so."""

from twentyone.app.settings.schema import TEXT_SIZES
from twentyone.app.words import switches as words
from twentyone.window.play.presenter import Presenter


def toggle_sound(game: Presenter) -> None:
    is_on = not game.session.preferences.sound
    game.choose("sound", is_on)
    game.sounds.start()
    game.speech.say(words.SOUND[is_on])


def toggle_feedback(game: Presenter) -> None:
    is_on = not game.session.preferences.feedback
    game.choose("feedback", is_on)
    game.speech.say(words.FEEDBACK[is_on])


def toggle_animation(game: Presenter) -> None:
    game.skip_playback()
    game.choose("animation", not game.animated)


def toggle_panel(game: Presenter, name: str) -> None:
    game.choose("panels", [] if game.session.preferences.panel == name else [name])


def resize_text(game: Presenter, steps: int) -> None:
    place = TEXT_SIZES.index(game.session.preferences.text_size) + steps
    size = TEXT_SIZES[max(0, min(place, len(TEXT_SIZES) - 1))]
    game.choose("text_size", size)
    game.speech.say(words.text_size(size))
