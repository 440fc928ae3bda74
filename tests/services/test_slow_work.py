from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event, Semaphore

import pytest
from django.db import transaction

from scorer.services import slow_work


def test_those_who_ask_at_the_same_time_share_one_result_and_later_ones_do_not(monkeypatch):
    waiting, runs, result = Semaphore(0), [], Future.result
    monkeypatch.setattr(Future, "result", lambda future: waiting.release() or result(future))

    def work():
        runs.append(all(waiting.acquire(timeout=30) for _ in range(4)))
        return object()

    with ThreadPoolExecutor(5) as phones:
        asked = [phones.submit(slow_work.once, "key", work) for _ in range(5)]
    assert (runs, len({future.result() for future in asked})) == ([True], 1)
    assert slow_work.once("key", lambda: "afresh") == "afresh"


def test_a_failure_is_not_remembered():
    with pytest.raises(ZeroDivisionError):
        slow_work.once("key", lambda: 1 / 0)
    assert slow_work.once("key", lambda: 1) == 1


def test_slow_work_waits_for_a_save(monkeypatch):
    monkeypatch.setattr(slow_work, "LONGEST_PAUSE_SECONDS", 60)
    with ThreadPoolExecutor(1) as thread:
        with slow_work.saving():
            work = thread.submit(list, slow_work.giving_way("abc"))
            assert wait([work], timeout=0.1).not_done
        assert work.result(30) == ["a", "b", "c"]


def test_a_save_that_is_stuck_does_not_stop_it():
    with ThreadPoolExecutor(1) as thread, slow_work.saving():
        assert thread.submit(sum, slow_work.giving_way(range(1000))).result(30) == 499500


def test_a_transaction_never_waits(db, monkeypatch):
    waited = Event()
    monkeypatch.setattr(slow_work._saves.ended, "wait", lambda seconds: waited.set())
    with transaction.atomic(), slow_work.saving():
        slow_work.give_way()
    assert not waited.is_set()


def test_a_long_loop_rests_once_in_each_of_its_turns(monkeypatch):
    now, rests = [0], []
    monkeypatch.setattr(slow_work, "monotonic", lambda: now[0])
    monkeypatch.setattr(slow_work, "getswitchinterval", lambda: 4.5)
    monkeypatch.setattr(slow_work, "sleep", lambda seconds: rests.append(now[0]))
    for _step in slow_work.giving_way(range(16)):
        now[0] += 1
    assert rests == [5, 10, 15]
