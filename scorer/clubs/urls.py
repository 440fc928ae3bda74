from django.urls import path

from scorer.clubs import views

urlpatterns = [
    path("", views.home, name="home"),
    path("turns.json", views.turns, name="turns"),
    path("me", views.me, name="me"),
    path("join", views.enter_code, name="enter-code"),
    path("join/<str:token>", views.join, name="join"),
    path("clubs/new", views.found, name="new-club"),
    path("clubs/<int:club>/choose", views.choose, name="choose-club"),
    path("club/", views.club, name="club"),
    path("club/connect", views.connect, name="connect"),
    path("club/devices", views.list_devices, name="devices"),
    path("club/delete", views.delete, name="delete-club"),
    path("club/code", views.issue_code, name="issue-code"),
    path("club/this-device", views.name_device, name="name-device"),
]
