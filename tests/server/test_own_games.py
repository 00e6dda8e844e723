"""A club that was started with an author's own game."""

from dataclasses import replace

from retroplay.games.catalogue import add_game, all_games
from retroplay.records.timeline import Timeline
from tests.support.own_games import edit, walker


def won(game, seed):
    timeline = Timeline(game, {}, seed)
    timeline.act("+right")
    timeline.wait(5000)
    return timeline.record()


def test_its_scores_are_proved_by_the_clubs_own_copy_and_outlast_it(start_server, tmp_path):
    path = walker(tmp_path)
    edit(path, "score = 7", "score = 9000")
    forged = won(add_game(path), 1)
    edit(path, "score = 9000", "score = 7")
    game = add_game(path)
    server = start_server()
    ann = server.user("Ann")

    assert server.report(ann, forged).refusal[1] == "not-proved"
    assert server.report(ann, replace(forged, position=None)).json["points"] == 7
    score = server.report(ann, won(game, 2)).json["id"]
    for page in ("/", "/games/walker/best", "/players/1", f"/scores/{score}"):
        assert b"Walker" in server.get(page).body
    for picture in ("/posters/walker.png", f"/scores/{score}/screen.png"):
        assert server.get(picture).body.startswith(b"\x89PNG")

    server.close()
    del all_games()["walker"]
    server = start_server()
    statuses = [server.get(page).status for page in ("/", "/players/1", f"/scores/{score}")]
    assert statuses == [200, 200, 404]
