"""What the panel says about a table: a headline, then paragraphs."""

from .rules import PRICES, area_of, describe_group, piece_at, single_targets
from .strings import Translate, translator
from .table import Table
from .tutorial import LESSONS
from .wording import (
    COLOURS,
    ENDINGS,
    LINK_NEWS,
    group_facts,
    group_name,
    kind_name,
    move_count,
)


def commentary(language: str, table: Table, link_status: str) -> list[str]:
    t = translator(language)
    playing_on = table.hand.holding and link_status in ("asked", "offered")
    if table.link_side and link_status in LINK_NEWS and not playing_on:
        return [t("Link game"), t(LINK_NEWS[link_status])]
    if table.lesson is not None:
        lesson = LESSONS[table.lesson]
        title = f"{table.lesson + 1}/{len(LESSONS)} {lesson.title[language]}"
        return [title, t(table.notice) or lesson.text[language]]
    if table.over:
        return [*map(t, ENDINGS[table.game.status])]
    headline, *facts = _selection(t, table) or _turn(t, table)
    if table.notice:
        return [
            headline,
            t(table.notice),
            *(facts if table.hand.examined else _group_hint(t, table)),
        ]
    return [headline, *facts]


def _selection(t: Translate, table: Table) -> list[str]:
    hand, position = table.hand, table.game.position
    if hand.buying:
        ware = f"{kind_name(t, hand.kind)} ${PRICES[hand.kind]}"
        return [ware, t("Place it on an empty square in your own half.")]
    if area := hand.area or hand.examined:
        report = describe_group(position, area)
        return [group_name(t, report.powers), *group_facts(t, report)]
    if hand.square and (piece := piece_at(position.board, hand.square)):
        moves = move_count(t, len(single_targets(position, hand.square)))
        return [kind_name(t, piece[1]), t("Steps one square."), moves, *_group_hint(t, table)]
    return []


def _group_hint(t: Translate, table: Table) -> list[str]:
    """For whoever aimed at a group and hit one of its pieces."""
    square = table.hand.square
    report = describe_group(table.game.position, area_of(square)) if square else None
    able = report and report.selectable and report.powers
    return [t("Pick it again for the group.")] if able else []


def _turn(t: Translate, table: Table) -> list[str]:
    colour = t(COLOURS[table.game.position.player])
    if table.paused:
        return [t("Paused"), t("Redo the moves to let the computers go on.")]
    if table.computers_turn:
        return [t("{colour} thinks", colour=colour)]
    if not table.humans_turn:
        return [t("{colour} to move", colour=colour), t("Waiting for the other player.")]
    headline = t("Your move") if table.link_side else t("{colour} to move", colour=colour)
    return [headline, t("Pick a piece, or a group by its area's centre.")]
