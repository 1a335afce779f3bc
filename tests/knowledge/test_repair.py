from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.core.effect import Effect
from guidelab.knowledge.guide import Step
from guidelab.knowledge.repair import repair


def click(time, target, point, effect="", changed=None, **fields):
    fields = {"action": "click", "x": point[0], "y": point[1], "role": "text", **fields}
    return Step(time=time, target=target, effect=effect, changed=changed, **fields)


def test_misread_effects_and_roles_are_set_right_by_the_steps_around_them():
    steps = repair([
        click(1, "Apples", (90, 300), "menu opened", (40, 280, 200, 500)),
        click(3, "View", (100, 20), "tab shown", (80, 30, 300, 400)),
        click(7, "Zoom", (120, 200), "menu closed", (80, 30, 300, 400), role="icon"),
        click(9, "Options...", (900, 60), 'dialog "Setup" opened', (500, 200, 800, 500)),
        click(11, "OK", (700, 480), "page changed", (500, 200, 800, 500), role="field"),
        click(13, "Pears", (90, 300), "menu closed", (40, 280, 200, 500)),
    ])  # fmt: skip
    assert [(step.effect_words, step.role) for step in steps] == [
        ("content changed", "text"),
        ("menu opened", "text"),
        ("menu closed", "text"),
        ('dialog "Setup" opened', "text"),
        ("dialog closed", "button"),
        ("content changed", "text"),
    ]


def test_a_dialog_that_comes_late_belongs_to_the_click_unless_a_key_was_named():
    chosen = click(1, "Export", (50, 50), "content changed")
    late = Step(action="key", keys="", time=2.5, effect='dialog "Export" opened', after="pictures/late.jpg")
    (step,) = repair([chosen, late])
    assert (step.action, step.time, step.dialog, step.after) == ("click", 1, "Export", "pictures/late.jpg")
    assert len(repair([chosen, late.replace(keys="ctrl+e")])) == 2


def test_a_menu_with_its_corner_at_the_pointer_was_right_clicked():
    menus = [(301, 202, 450, 400), (270, 215, 450, 400)]
    kinds = [repair([click(1, "a.txt", (300, 200), "menu opened", menu)])[0].action for menu in menus]
    assert kinds == ["right_click", "click"]


def test_bursts_of_one_input_are_joined_and_others_stay_apart():
    def scroll(time, direction):
        return Step(action="scroll", time=time, direction=direction)

    steps = repair([scroll(10, "down"), scroll(10.5, "down"), scroll(11, "up"), scroll(13, "up")])
    assert [step.direction for step in steps] == ["down", "up", "up"]


def test_a_rest_on_a_menus_entry_is_no_click():
    opener = click(1, "File", (20, 10), "menu opened", (5, 22, 200, 300))
    rest, choice = click(2, "Open", (50, 60), confidence=0.5), click(3, "Save", (50, 90), "menu closed")
    assert [step.target for step in repair([opener, rest, choice])] == ["File", "Save"]


KINDS = [{"action": "click"}, {"action": "drag", "to": (9, 9)}, {"action": "key", "keys": ""}]
KINDS += [{"action": "type", "text": "a", "box": (0, 0, 0, 0)}, {"action": "scroll", "direction": "up"}]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(0, 6), st.sampled_from(KINDS), st.sampled_from(Effect)), max_size=8))
def test_repair_invents_no_step_and_keeps_the_order_of_time(drawn):
    steps = [click(time, "", (5, 5), effect, (0, 0, 50, 50), **kind) for time, kind, effect in drawn]
    times = [step.time for step in repair(steps)]
    assert times == sorted(times) and set(times) <= {step.time for step in steps}


def test_a_submenu_that_was_not_seen_to_open_is_known_by_the_choice_beside_its_menu():
    opener = click(1, "Format", (20, 10), "menu opened", (5, 22, 200, 300))
    entry, choice = click(2, "Spacing", (50, 60)), click(3, "Double", (260, 70), "menu closed")
    effects = [
        [step.effect for step in repair(steps)] for steps in ([opener, entry, choice], [opener, choice])
    ]
    assert effects == [["menu opened", "submenu opened", "menu closed"], ["menu opened", "menu closed"]]


def test_a_tall_change_that_hangs_from_a_click_and_leads_elsewhere_is_a_menu():
    dots = click(1, "", (1260, 60), "menu closed", (900, 75, 1275, 700))
    assert repair([dots, click(3, "Settings", (1000, 650), "page changed")])[0].effect == "menu opened"


def test_neither_a_right_click_nor_two_clicks_in_a_row_tick_a_box():
    tick = click(1, "Roads", (50, 50), "box ticked", (40, 40, 99, 60))
    assert repair([tick.replace(action="right_click")])[0].effect == "menu opened"
    assert [step.effect for step in repair([tick, tick.replace(time=3, end=3)])] == [
        "content changed",
        "box ticked",
    ]


def test_a_key_whose_dialog_closes_late_is_one_step_and_is_enter_after_typing():
    typing = Step(action="type", text="list.txt", time=1, end=2)
    press = Step(action="key", keys="", time=3, effect="content changed")
    closing = Step(action="key", keys="", time=3.4, effect="dialog closed")
    assert [(step.time, step.keys) for step in repair([typing, press, closing])] == [(1, None), (3, "enter")]
    assert [step.keys for step in repair([closing])] == [""]
