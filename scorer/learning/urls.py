from django.urls import path

from scorer.learning.views import daily, practice, progress

urlpatterns = [
    path("play/daily", daily.daily, name="daily"),
    path("play/daily/zone", daily.zone, name="daily-zone"),
    path("play/practice", practice.overview, name="practice"),
    path("play/puzzle", practice.puzzle, name="puzzle"),
    path("play/puzzle/answer", practice.answer, name="puzzle-answer"),
    path("play/catch-up/<int:player>", progress.catch_up, name="catch-up"),
    path("play/progress/<int:player>", progress.show, name="progress"),
]
