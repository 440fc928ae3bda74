from django.urls import include, path

from scorer.evenings.views import evenings, planning, seasons

evening_patterns = [
    path("", evenings.show, name="evening"),
    path("board", evenings.board, name="evening-board"),
    path("codes", evenings.codes, name="evening-codes"),
    path("picture.svg", evenings.picture, name="evening-picture"),
    path("sittings/<int:number>", planning.seat, name="seat-sitting"),
    path("sittings/<int:number>/undo", planning.take_back, name="take-back-sitting"),
    path("people", planning.people, name="evening-people"),
    path("seats", planning.seats, name="evening-seats"),
    path("games", planning.games, name="evening-games"),
    path("options", planning.options, name="evening-options"),
    path("delete", planning.delete, name="delete-evening"),
]

season_patterns = [
    path("", seasons.show, name="season"),
    path("table.csv", seasons.spreadsheet, name="season-spreadsheet"),
    path("picture.svg", seasons.picture, name="season-picture"),
    path("share", seasons.share, name="share-season"),
    path("edit", seasons.edit, name="edit-season"),
    path("delete", seasons.delete, name="delete-season"),
]

urlpatterns = [
    path("evenings/", evenings.overview, name="evenings"),
    path("evenings/new", planning.new, name="new-evening"),
    path("evenings/gather", planning.gather, name="gather-evening"),
    path("evenings/<slug:evening>.json", evenings.as_json, name="evening-json"),
    path("evenings/<slug:evening>/", include(evening_patterns)),
    path("seasons/new", seasons.new, name="new-season"),
    path("seasons/<slug:season>.json", seasons.as_json, name="season-json"),
    path("seasons/<slug:season>/", include(season_patterns)),
]
