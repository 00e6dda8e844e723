"""Carries out the requests that a game's scenes make of their session."""

from typing import TYPE_CHECKING

from retroplay.errors import IllegalAction
from retroplay.games.kit.events import Refused
from retroplay.games.kit.requests import (
    Act,
    Daily,
    Demo,
    Forfeit,
    Hint,
    NameScore,
    OpenMenu,
    PlayOn,
    Quit,
    Reach,
    Rebind,
    Remember,
    Request,
    Restart,
    Resume,
    Save,
    SetSetting,
    Start,
    StopClock,
    Switch,
    ToTitle,
    Undo,
    Watch,
)
from retroplay.games.kit.widgets import beeps
from retroplay.platforms.catalogue import find_platform
from retroplay.records.timeline import Timeline

if TYPE_CHECKING:
    from retroplay.session.session import Session


def serve(session: "Session", request: Request) -> None:
    """Carry out one request, or raise an Error that says why not."""
    settings = session.storage.settings
    match request:
        case Act(action):
            try:
                session.act(action)
            except IllegalAction as error:
                session.send(Refused(action, str(error)), session.playing_scene())
        case Start(options, seed):
            session.notice = ""
            session.start(options, session.chosen_seed if seed is None else seed)
            session.chosen_seed = None
        case Daily(day):
            session.start_daily(day)
        case Reach(milestone):
            session.storage.milestones.reach(session.game.name, milestone)
        case Resume(saved):
            session.resume(saved.loaded())
        case Demo(scene):
            session.start_demo(scene)
        case ToTitle():
            session.to_title()
        case Save():
            session.player_data.save(session.played(), session.platform.name)
            session.carry_out([beeps.CHOOSE])
            session.notify("Game saved")
        case SetSetting(key, value):
            settings.set(key, value)
        case Remember(key, value):
            settings.remember({key: value})
        case Rebind(keys):
            try:
                settings.set_keys(session.game.name, session.platform.name, keys)
            finally:
                session.input.keymap = session.keymap()
        case NameScore(name) if session.new_score:
            session.new_score = session.storage.scores.rename(session.new_score, name)
            settings.set("player_name", session.new_score.name)
        case Forfeit():
            session.played().assisted |= not session.ended
        case Undo():
            session.undo()
        case Hint():
            session.ask_for_hint()
        case Restart():
            session.start(session.played().options, session.played().seed)
        case PlayOn(action_count, saved, scene):
            shown = session.in_play if session.server.remote and session.ended else session.played
            whole = Timeline.replayed(saved.loaded()) if saved else shown()
            earlier = whole.at(action_count)
            earlier.assisted = True
            session.begin(earlier, scenes=[scene] if scene else None)
        case Switch(platform):
            session.switch(find_platform(platform))
        case StopClock() if session.against_the_clock:
            session.pause()
        case Watch():
            session.outcome = request
        case Quit() | OpenMenu():
            session.autosave(leaving=True)
            session.outcome = request
        case _:
            session.server.serve(request)
