from django.urls import include, path

from scorer.table.views import coach, play, replay, seats, start

game_patterns = [
    path("table", play.show, name="table"),
    path("view.json", play.as_json, name="view-json"),
    path("moves", play.move, name="move"),
    path("hint", coach.hint, name="hint"),
    path("seats", seats.show, name="seats"),
    path("seats/join", seats.sit_down, name="sit-down"),
    path("seats/<int:seat>/ask", seats.ask, name="ask-for-seat"),
    path("seats/<int:seat>/keep", seats.keep, name="keep-seat"),
    path("seats/<int:seat>/claim", seats.claim, name="claim-seat"),
    path("seats/<int:seat>/free", seats.free, name="free-seat"),
    path("seats/<int:seat>/bot", seats.to_bot, name="seat-to-bot"),
    path("holes/<int:number>/replay", replay.show, name="replay"),
]

urlpatterns = [
    path("play/new", start.new, name="new-digital-game"),
    path("coach", coach.what_to_do, name="coach"),
    path("games/<slug:slug>/", include(game_patterns)),
]
