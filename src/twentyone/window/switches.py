"""Commands that switch a preference, such as the sound, and tell a screen reader."""

from twentyone.app.settings.schema import TEXT_SIZES
from twentyone.app.words import switches as words
from twentyone.window.play.presenter import Presenter


def toggle_sound(presenter: Presenter) -> None:
    is_on = not presenter.session.preferences.sound
    presenter.choose("sound", is_on)
    presenter.sounds.start()
    presenter.speech.say(words.SOUND[is_on])


def toggle_feedback(presenter: Presenter) -> None:
    is_on = not presenter.session.preferences.feedback
    presenter.choose("feedback", is_on)
    presenter.speech.say(words.FEEDBACK[is_on])


def toggle_brief_speech(presenter: Presenter) -> None:
    speech = "full" if presenter.session.preferences.is_brief else "brief"
    presenter.choose("speech", speech)
    presenter.speech.say(words.SPEECH[speech])


def toggle_count(presenter: Presenter, asking: bool = False) -> None:
    presenter.show_change(presenter.session.toggle_count(asking))


def set_speed(presenter: Presenter, speed: str | None) -> None:
    """Sets how fast the cards move. None stops them moving."""
    presenter.skip_playback()
    if speed:
        presenter.choose("speed", speed)
    if presenter.animated != bool(speed):
        presenter.choose("animation", bool(speed))


def toggle_panel(presenter: Presenter, name: str) -> None:
    presenter.choose("panels", [] if presenter.session.preferences.panel == name else [name])


def resize_text(presenter: Presenter, steps: int) -> None:
    place = TEXT_SIZES.index(presenter.session.preferences.text_size) + steps
    size = TEXT_SIZES[max(0, min(place, len(TEXT_SIZES) - 1))]
    presenter.choose("text_size", size)
    presenter.speech.say(words.text_size(size))
