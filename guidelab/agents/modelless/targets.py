"""What a step is done to: the instruction's choice, else the video's, which may have to be searched for."""

import re

from ...core.elements import INPUTS, Element, plain
from ...knowledge.guide import Step
from ...knowledge.wording import outcome
from .finding import by_text, find, spot
from .forms import DISMISSES, close_dialog, confirming_key, write
from .options import closer_option, group_of, other_option, stands_with
from .recovery import search
from .request import CELL, holds, shape_of
from .route import ASIDE
from .script import Doing, Lost, front, popups
from .searching import Look, items, scroll_for
from .slots import kind_of, pieces
from .things import Picking
from .walk import ITEMS, SURE, THINGS, is_closer
from .words import likeness, telling, words

_LONG_LIST = 10  # entries; it may go on out of sight


class Targeting(Picking):
    def _instead(self, step: Step, found: Element | None) -> Doing[Element | None]:
        """What the instruction asks for in place of the video's target."""
        if (found and found.role in INPUTS) or (
            found is None and step.role in INPUTS and not popups(self.seen)
        ):
            return None
        shown = found.text if found and found.text else step.target
        if popups(self.seen):
            return (yield from self._other_entry(step, shown, found))
        if thing := self._names_a_thing(step, found):
            return thing
        if found is None or outcome(step) in ("menu", "closed") or is_closer(shown):
            return None
        kin = ("button", "toggle button") if "button" in found.role[-7:] and "radio" not in found.role else ()
        rivals = [e for e in front(self.seen) if e.role in (found.role, *kin)]
        in_dialog = bool(self.own_dialogs())
        if found.role == "radio button":
            given = [e for e in rivals if any(holds(e.text, value) for value in self.unused if value.firm)]
            rivals = [*group_of(found, rivals), *given]
        elif found.role in THINGS:
            rivals = [rival for rival in rivals if stands_with(found, rival)]
        is_list = found.role == "radio button" or (found.role in THINGS and in_dialog and self._picks(step))
        other = self._option(step, shown, rivals, is_list)
        if not other and is_list and found.role in THINGS and len(rivals) > 3 and not self.can_place:
            other = yield from self._further_down(shown, found)
        # People name what they want to be rid of, so the option that is already on may be just that.
        if other and other.checked and (telling(shown) - words(other.text)) & words(self.guide.title):
            raise Lost(f"“{other.text}” is set already. Say so if you mean “{shown}”.")
        return other

    def _further_down(self, shown: str, found: Element) -> Doing[Element | None]:
        """Scroll a list for the instruction's value, if one of the video's kind still has no place."""
        waiting = [v for v in self.unplaced() if v.shape == kind_of(shown) and not holds(shown, v)]
        if not waiting:
            return None

        def look() -> Element | None:
            column = [e for e in front(self.seen) if stands_with(found, e)]
            return other_option(shown, column, self.request, waiting, True, self.guide.title)

        if other := (yield from scroll_for(self, look, "down", found.point)):
            return other
        raise Lost(f"The list does not offer “{waiting[0].text}”.")

    def _picks(self, step: Step) -> bool:
        """Whether a click on an item makes a choice, and does not turn to another page."""
        return outcome(step) != "page" or self.is_last_chance

    def _option(self, step: Step, shown: str, rivals: list[Element], is_list: bool) -> Element | None:
        title = self.guide.title
        if other := other_option(shown, rivals, self.request, self.unused, is_list, title):
            return other
        if (self.achieved and not is_list) or (outcome(step) in ("dialog", "menu") and self.later):
            return None
        is_example = is_list and not telling(shown) & words(title) and self.is_last_chance
        return closer_option(shown, rivals, self.request, self.guide, is_example)

    def _other_entry(self, step: Step, shown: str, found: Element | None) -> Doing[Element | None]:
        if found and found.layer:
            return None
        if found and (found.role == "menu" or step.effect == "submenu opened"):
            return self._nearer_command()
        last_opened_list = self.last is not None and self.last.role in (*INPUTS, "toggle button", "place")
        was_list = self.at > 0 and self.steps[self.at - 1].effect == "list opened"
        ends = not self.later or outcome(step) != "dialog"
        is_list = last_opened_list or was_list or (popups(self.seen) > 1 and ends)

        def look() -> Element | None:
            return other_option(shown, items(self.seen), self.request, self.unused, is_list, self.guide.title)

        if other := look():
            return other
        waiting = [value for value in self.unplaced() if not telling(value.text) <= words(shown)]
        # The video's choice from a long list is an example, unless the title or the instruction names it.
        is_example = not (telling(shown) & (self.request.words | words(self.guide.title)))
        is_long = is_example and len(items(self.seen)) > _LONG_LIST and not self.used
        if (waiting or is_long) and (last_opened_list or was_list) and not self.can_place:
            if other := (yield from scroll_for(self, look, "down")):
                return other
            raise Lost(
                f"The list does not offer {f'“{waiting[0].text}”' if waiting else 'what is asked for'}."
            )
        return self._option(step, shown, items(self.seen), is_list) if found else None

    def _nearer_command(self) -> Element | None:
        """A command of this menu that the instruction means, in place of the video's in a submenu."""
        if not self.later or self.achieved or self.unplaced():
            return None
        commands = [e for e in items(self.seen) if e.role != "menu" and not e.text.endswith(("...", "…"))]
        if other := closer_option(self.later[0].target, commands, self.request, self.guide, False):
            self.left_out |= set(range(self.at + 1, len(self.steps)))
        return other

    def _go_to_cell(self, step: Step) -> Doing[bool]:
        """Cells have no labels. Where the video points at some, the instruction's are reached by address."""
        boxes = [
            e
            for e in self.seen.tree
            if e.role in INPUTS and re.fullmatch(rf"{CELL}(:{CELL})?", e.value or "")
        ]
        addresses = [value for value in self.unused if value.shape in ("cell", "range")]
        if not (boxes and addresses and step.point) or popups(self.seen) or self.own_dialogs():
            return False
        typed = [
            shape_of(piece)
            for later in self.later
            if later.text
            for piece in pieces(later.text, self.request)
        ]
        spare = [v for v in addresses if sum(o.shape == v.shape for o in addresses) > typed.count(v.shape)]
        if not spare or step.role in ("icon", "button") or outcome(step) in ("menu", "dialog"):
            return False
        if (found := find(self.frame, self.seen)) and found.role not in THINGS:
            return False
        yield from self.click(boxes[0], f"Reach {spare[0].text} by its address.")
        yield from write(self, spare[0].text, replace=True)
        yield from self.press("enter", "Go there.")
        self.last = None
        return True

    def _look_further(self, step: Step) -> Doing[Element | None]:
        """The target is not in sight. Returns None if the step can be left out."""

        def look() -> Element | None:
            return find(self.frame, self.seen, self.fills)

        def glance() -> Element | None:
            by_name = step.target and step.role not in INPUTS and outcome(step) != "menu"
            found = look()
            names = [step.target, *self.frame.readings] if by_name and found and found.checked is None else []
            return found if not names or any(likeness(name, found.text) for name in names if found) else None

        earlier = self.steps[self.at - 1] if self.at else None
        awaited = earlier and (outcome(earlier) in ("dialog", "page", "menu") or not self.changed)
        if awaited and not popups(self.seen):
            yield from self.wait("The screen may still be on its way.")
            if found := look():
                return found
        for _ in range(3):
            if self.seen.busy:
                yield from self.wait("The application is still busy.")
                if found := look():
                    return found
        if self.put_off:
            yield from self.click(self.put_off.pop(), "This box is needed after all.")
            if found := look():
                return found
        if self._is_passed(step) or (self.achieved and ASIDE.search(step.narration)):
            return None
        if (
            by_text(self.frame, self.seen, behind=True)
            and (yield from self._clear_the_way())
            and (found := look())
        ):
            return found
        if found := (yield from self._complete_last(earlier, look)):
            return found
        in_menu = (
            "menu closed" in step.effect or step.target.endswith(("...", "…")) or "submenu" in step.effect
        )
        in_menu = in_menu or (earlier is not None and outcome(earlier) == "menu")
        said, scrolls = self._since_last(step.time)
        if not in_menu and not scrolls and self._is_in_content(step):
            return self._same_place(step)
        if (step.target or scrolls) and (step.confidence >= SURE or outcome(step) or in_menu):
            way = scrolls[-1].direction if scrolls else None
            if found := (yield from search(self, self.frame, glance, said, in_menu, way)):
                return found
        if step.confidence < SURE and (self.later or self.achieved):
            return None
        raise Lost(
            f"I cannot find {f'“{step.target}”' if step.target else 'the icon that the video clicks'}."
        )

    def _complete_last(self, earlier: Step | None, look: Look) -> Doing[Element | None]:
        """The step before may have been more than the guide says: Enter too, or another kind of click."""
        focus, last = self.seen.focus, self.last
        if earlier is None or popups(self.seen):
            return None
        if earlier.action == "type" and (focus.role in INPUTS if focus else self.own_dialogs()):
            yield from self.press(
                confirming_key(self.seen), "The guide lacks the key that confirms the text."
            )
        elif earlier.action == "click" and last and last.role in (*THINGS, "place") and last.layer == 0:
            effect, why = self.steps[self.at].effect, "The next control did not come. Try another click."
            if outcome(earlier) == "menu" or re.search(r"menu closed|submenu", effect):
                yield from self.click(last, why, "right_click")
                if found := look():
                    return found
                yield from self.close_menus()
            if not (last.role in ITEMS and self.seen.at(last.point)):
                return None
            if outcome(earlier) != "menu" and shape_of(last.text) != "file":
                yield from self.click(last, why, "double_click")
        else:
            return None
        return look()

    def _is_passed(self, step: Step) -> bool:
        """Whether the step only leads to what is in sight already, or closes what is not open."""
        if telling(step.target) & words(self.guide.title) and outcome(step) == "closed":
            return False  # it is what the tutorial is about
        if outcome(step) == "closed" or plain(step.target) in DISMISSES:
            return not self.own_dialogs() and self.achieved
        for at in range(self.at, min(self.at + 4, len(self.steps) - 1)):
            passed, following = self.steps[at : at + 2]
            if (
                outcome(passed) not in ("menu", "dialog", "page")
                and passed.effect
                and passed.confidence >= SURE
            ):
                return False
            if not following.target or is_closer(following.target):
                return False
            ahead = by_text(self.frames[at + 1], self.seen)
            # A menu bar is always in sight, so it says nothing of how far things are.
            if ahead and (outcome(following) != "menu" or popups(self.seen) or not step.effect):
                return True
        return False

    def _clear_the_way(self) -> Doing[bool]:
        """The target lies behind a menu or a dialog that the video no longer had open."""
        if popups(self.seen):
            behind = by_text(self.frame, self.seen, behind=True)
            if behind and behind.role != "menu" and "menu closed" in self.steps[self.at].effect:
                return False
            yield from self.close_menus()
        elif (dialogs := self.own_dialogs()) and not self.frame.shows(dialogs[0].title):
            yield from close_dialog(self)
        elif self.seen.windows and self.seen.windows[0].kind == "dialog" and not dialogs:
            yield from self.press("escape", "A dialog that the video did not have is in the way.")
        else:
            return False
        return True

    def _is_in_content(self, step: Step) -> bool:
        """Whether the click is on the video's own document, or on an empty place."""
        if step.role in ("", "cell") and not step.target:
            return True
        quiet = outcome(step) == "" and step.role in ("text", "cell", "") and not self.own_dialogs()
        quiet = quiet and not (
            telling(step.target) and telling(step.target) <= words(step.narration) and not self.seen.tree
        )
        if quiet and (place := self.frame.place(self.seen)) and self.seen.tree:
            quiet = any(e.role in ("document", "list") and e.box.holds(place.point) for e in self.seen.tree)
        return bool(self.later) and (quiet if step.action == "click" else not self.own_dialogs())

    def _same_place(self, step: Step) -> Element | None:
        typed = sum(later.action == "type" for later in self.later)
        missing = [value for value in self.unplaced() if value.shape == shape_of(step.target) == "file"]
        if len(missing) > typed:
            raise Lost(f"I cannot find “{missing[0].text}”.")
        place = self.frame.place(self.seen)
        point = place.point if place else None
        panes = [e.box for e in front(self.seen) if e.role in ("document", "list")]
        if step.action == "right_click" and panes and not any(point and pane.holds(point) for pane in panes):
            point = max(panes, key=lambda pane: pane.area).centre
        under = self.seen.at(point) if point else None
        # Which file or word the video picks matters; where on its page it clicks does not.
        picks = step.target and (shape_of(step.target) == "file" or step.action == "double_click")
        if (
            point
            and not picks
            and (under is None or under.role in ("text", "image", "document", "list", "cell"))
        ):
            return spot(point)
        if step.action != "click":
            raise Lost(
                f"The video works on “{step.target}”, and the instruction does not say what stands for it."
            )
        return None
