from django.urls import include, path

from scorer.scorecard.views import games, holes, players, results, rules

game_patterns = [
    path("", games.show, name="game"),
    path("options", games.options, name="game-options"),
    path("board", games.board, name="board"),
    path("share", games.share, name="share-game"),
    path("rules", rules.of_game, name="game-rules"),
    path("rules/change", rules.change, name="change-rules"),
    path("length", results.length, name="change-length"),
    path("picture.svg", results.picture, name="game-picture"),
    path("end", results.end, name="end-game"),
    path("play-on/<int:number>", results.play_on, name="play-on"),
    path("result", results.change, name="change-result"),
    path("result/<int:number>", results.put_back, name="put-back"),
    path("rematch", games.rematch, name="rematch"),
    path("delete", games.delete, name="delete-game"),
    path("restore", games.restore, name="restore-game"),
    path("purge", games.purge, name="purge-game"),
    path("holes/<int:number>", holes.hole, name="hole"),
    path("holes/<int:number>/preview", holes.preview, name="preview-hole"),
    path("holes/<int:number>/undo", holes.undo, name="undo-hole"),
    path("holes/<int:number>/remove", holes.remove, name="remove-hole"),
    path("players/forgotten", players.add_forgotten, name="add-forgotten"),
    path("players/<int:seat>/up", players.move_up, name="move-player"),
    path("players/<int:seat>/deal", players.pick_dealer, name="pick-dealer"),
    path("players", players.add, name="add-player"),
    path("players/<int:seat>", players.edit, name="edit-player"),
    path("players/<int:seat>/withdraw", players.withdraw, name="withdraw-player"),
    path("players/<int:seat>/return", players.bring_back, name="return-player"),
]

urlpatterns = [
    path("games/new", games.new, name="new-game"),
    path("games/<slug:slug>.json", games.as_json, name="game-json"),
    path("games/<slug:slug>/", include(game_patterns)),
    path("rules/<slug:game>", rules.standard, name="rules"),
]
