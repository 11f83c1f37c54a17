"""The bytes of the line protocol, with no console."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vcarts.linewars.link import handshake, lobby, triple
from vcarts.linewars.link.codes import MOST_DIGITS
from vcarts.linewars.link.handshake import Hello, HelloReader
from vcarts.linewars.link.lockstep import MOST_QUEUED, Inbox
from vcarts.linewars.link.match import Side
from vcarts.linewars.link.text import (
    COLUMNS,
    LINE_LENGTH,
    MOST_LINES,
    ChatLines,
    Terminal,
    seven_bit,
)
from vcarts.linewars.link.triple import Triple, TripleReader, encode, in_flight, no_frame
from vcarts.linewars.rules import Controls, Kills

CHECKSUM = 0b0000_1100_0000_0000_0000_0000
sticks = st.integers(-30, 30)
triples = st.builds(
    lambda controls, sequence, kills: (
        in_flight(controls)._replace(sequence=sequence).reporting(kills)
    ),
    st.builds(Controls, sticks, sticks, *[st.booleans()] * 5),
    st.integers(0, 3),
    st.sampled_from([Kills(), Kills(alien=True), Kills(asteroid=True)]),
)


def frames(*numbers):
    """Each frame carries its own number as its roll."""
    return b"".join(encode(Triple(number % 4, roll=number)) for number in numbers)


def drain(inbox):
    return [(frame.roll, real) for frame, real in (inbox.take() for _ in list(inbox.queue))]


def greeting(**changes):
    usual = {"cart": "linewars", "version": "1.0", "codename": "ADDER", "host": True}
    usual |= {"key_damp": True, "correction": False, "frame_rate": 20, "baud": 9600, "nonce": 7}
    return Hello(**usual | changes)


def hellos_in(data):
    reader = HelloReader()
    return [found for byte in data if (found := reader.feed(byte))]


@pytest.mark.parametrize(
    ("sent", "diagram"),
    [
        (in_flight(Controls(-30, -30)), "1000..00 00000000 00000000"),
        (in_flight(Controls(0, 0)), "1000..00 00011110 00011110"),
        (in_flight(Controls(30, -29)), "1000..00 00111100 00000001"),
        (in_flight(Controls(-29, 30)), "1000..00 00000001 00111100"),
        (Triple(0, 0, 0).reporting(Kills(alien=True)), "1100..00 00000000 00000000"),
        (Triple(0, 0, 0).reporting(Kills(asteroid=True)), "1010..00 00000000 00000000"),
        (in_flight(Controls(-30, -30, missile=True)), "1001..00 00000000 00000000"),
        (Triple(1, 0, 0), "1000..01 00000000 00000000"),
        (Triple(2, 0, 0), "1000..10 00000000 00000000"),
        (in_flight(Controls(-30, -30, laser=True)), "1000..00 10000000 00000000"),
        (in_flight(Controls(-30, -30, laser=True, hit=True)), "1000..00 01000000 00000000"),
        (in_flight(Controls(-30, -30, slower=True)), "1000..00 00000000 10000000"),
        (in_flight(Controls(-30, -30, faster=True)), "1000..00 00000000 01000000"),
        (no_frame(6, paused=True), "1000..10 00111101 00000110"),
        (no_frame(6, paused=False), "1000..10 10111101 00000110"),
        (triple.out_of_the_fight(alive=False, ready=False), "1000..00 00111110 00011110"),
        (triple.out_of_the_fight(alive=True, ready=True), "1000..00 10111111 00011110"),
    ],
)
def test_every_field_lies_where_the_manual_draws_it(sent, diagram):
    bits = int(diagram.replace(" ", "").replace(".", "0"), 2)
    assert int.from_bytes(encode(sent)) & ~CHECKSUM == bits
    assert triple.fields(bits.to_bytes(3)) == sent


def test_the_checksum_is_the_documented_one():
    assert encode(Triple()) == bytes.fromhex("801e1e")
    assert encode(Triple(0, 0, 0)) == bytes.fromhex("8c0000")


@given(triples)
def test_a_triple_holds_no_order_and_any_flipped_bit_is_caught(sent):
    data = encode(sent)
    assert triple.is_valid(data)
    assert max(data) < 224
    assert not any(triple.is_valid((int.from_bytes(data) ^ 1 << n).to_bytes(3)) for n in range(24))


@given(st.lists(st.tuples(st.sampled_from([b"", b"A", b"\r", b"\b", b"hi"]), triples), max_size=4))
def test_chat_and_late_greetings_between_triples_are_never_taken_for_frames(items):
    late = bytes([238, 236]) + handshake.encode(greeting())
    stream = b"".join(late + text + encode(sent) for text, sent in items)
    reader = TripleReader()
    found = [each for byte in stream for each in reader.feed(bytes([byte]))]
    assert found == [(text, encode(sent)) for text, sent in items]


def test_a_waits_for_a_frame_without_e():
    side, reports = Side(), []
    for kills in (Kills(True, True), Kills(True, False), Kills(), Kills()):
        side.note(kills)
        reports.append(side.reports[-1])
    assert reports == [Kills(True, False), Kills(True, False), Kills(False, True), Kills()]


def test_a_gap_is_believed_only_when_a_second_triple_confirms_it():
    inbox = Inbox()
    inbox.feed(frames(0, 1, 3))
    assert drain(inbox) == [(0, True), (1, True)]
    inbox.feed(frames(4))
    assert drain(inbox) == [(1, False), (3, True), (4, True)]


def test_one_triple_out_of_sequence_is_dropped():
    inbox = Inbox()
    inbox.feed(frames(0, 7, 1, 2))
    assert drain(inbox) == [(0, True), (1, True), (2, True)]


def test_four_lost_frames_show_in_the_count_of_a_waiting_end():
    inbox = Inbox()
    inbox.feed(frames(0) + encode(no_frame(5, paused=False)) * 2 + frames(5))
    assert drain(inbox) == [(0, True), *[(0, False)] * 4, (5, True)]


def test_a_frame_that_was_given_up_on_is_not_flown_when_it_comes():
    inbox = Inbox()
    inbox.take()
    inbox.feed(frames(0, 1))
    assert drain(inbox) == [(1, True)]


def test_the_remains_of_a_broken_triple_are_not_chat():
    assert Inbox().feed(b"a" + frames(0) + frames(41)[1:] + frames(2, 3)) == b"a"


def test_a_hello_comes_back_whole_or_not_at_all():
    sent = greeting(codename="RED FIVE", correction=True, key_damp=False, echo=65535)
    data = handshake.encode(sent)
    assert hellos_in(data) == [sent]
    for place in range(len(data)):
        assert not hellos_in(data[:place] + data[place + 1 :])
        assert not hellos_in(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])


def test_a_hostile_codename_is_cut_down_to_text(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(handshake, "_text", bytes.decode)
        data = handshake.encode(greeting(codename="\x1b[2J\né" + "W" * 40))
    assert hellos_in(data)[0].codename == "[2JWWWWWWWWW"


def test_chat_folds_accents_and_wraps_between_words():
    assert seven_bit("Häyhä Straße ♥!") == b"Hayha Strasse !"
    chat = ChatLines()
    chat.feed(b"I have you in my sights, and no mistake")
    assert (chat.said, chat.line) == ("I have you in my sights, and no", "mistake")


def test_the_terminal_takes_any_line_ending_and_skips_ansi_colours():
    terminal = Terminal()
    terminal.receive(b"a\r\nb\rc\n\x1b[1;33mdx\b\te")
    assert terminal.lines == [b"a", b"b", b"c", b"d       e"]


def test_the_doors_texts_fit_the_narrowest_terminal():
    assert max(map(len, (lobby.DOOR_LOGO + lobby.DOOR_FAREWELL).splitlines())) <= 320 // 6


pieces = st.one_of(
    st.binary(max_size=200),
    st.builds(lambda sent, times: encode(sent) * times, triples, st.integers(1, 3)),
    st.builds(lambda count: frames(*range(count)), st.integers(0, 60)),
    st.builds(lambda count: encode(no_frame(count, paused=True)) * 2, st.integers(0, 63)),
    st.builds(lambda byte: b"\xe2" + bytes([byte]) * 600 + b"\xe4", st.integers(0, 255)),
    st.builds(lambda n: b"\xe2" + b"\xff" * n + b"\xe4", st.integers(0, 8)),
)


@given(st.lists(pieces, max_size=8))
def test_no_bytes_upset_a_decoder_or_fill_its_buffers(chunks):
    inbox, reader, chat, terminal = Inbox(), HelloReader(), ChatLines(), Terminal()
    for data in chunks:
        inbox.feed(data)
        chat.feed(data)
        terminal.receive(data)
        for byte in data:
            reader.feed(byte)
            assert len(reader.digits or "") <= MOST_DIGITS
        assert len(inbox.queue) <= MOST_QUEUED
        assert len(inbox.reader.text) <= triple.MOST_TEXT
        assert len(inbox.reader.partial) < 3
        controls = inbox.take()[0].controls
        assert max(abs(controls.roll), abs(controls.dive)) <= 30
        assert all(len(t) <= LINE_LENGTH and t.isprintable() for t in (chat.line, chat.said))
        assert len(terminal.lines) <= MOST_LINES
        assert all(len(t) <= COLUMNS and t.decode("ascii").isprintable() for t in terminal.lines)
