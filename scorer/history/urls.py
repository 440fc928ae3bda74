from django.urls import path

from scorer.history.views import games, players, statistics

urlpatterns = [
    path("games/", games.history, name="history"),
    path("games/<slug:slug>/story", games.story, name="story"),
    path("games/<slug:slug>/details", games.details, name="game-details"),
    path("stats/", statistics.club, name="statistics"),
    path("players/<int:player>/", statistics.player, name="player"),
    path("players/<int:player>/edit", players.edit, name="change-player"),
    path("players/<int:player>/merge", players.merge, name="merge-player"),
]
