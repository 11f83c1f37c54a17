from vbios import Button
from vconsole.hardware.input.events import ClickEvent, KeyEvent, PadEvent, TextEvent
from vconsole.shell.input.routing import CLUSTERS, Router


def routed(router, *events):
    return [each for event in events for each in router.route(event)]


def test_each_cluster_is_a_whole_pad_and_they_share_no_key():
    assert [set(cluster.values()) for cluster in CLUSTERS] == [set(Button)] * 2
    assert not set(CLUSTERS[0]) & set(CLUSTERS[1])


def test_clusters_play_at_once_and_type_nothing():
    events = KeyEvent("w", True), TextEvent("w"), KeyEvent("left", True)
    assert routed(Router(2), *events) == [
        (0, PadEvent(0, Button.UP, True)),
        (1, PadEvent(0, Button.LEFT, True)),
    ]


def test_the_focus_key_moves_typing_and_the_mouse_and_shift_types_a_pad_key():
    router = Router(2)
    assert routed(router, KeyEvent("grave", True), TextEvent("`")) == []
    typing = KeyEvent("h", True), TextEvent("h"), ClickEvent("left", True)
    assert routed(router, *typing) == [(1, event) for event in typing]
    shifted = KeyEvent("lshift", True), KeyEvent("a", True), TextEvent("A")
    assert routed(router, *shifted) == [(1, TextEvent("A"))]
