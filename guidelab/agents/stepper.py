"""One step of a policy: decide, aim, check, send, compare. Our loop and others' harnesses all take it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any, Literal

from ..core.actions import CLICKS, Action
from ..core.elements import Element
from ..core.environment import Observation, Stop
from ..core.errors import GuidelabError, Stopped
from ..core.keys import chords
from ..core.pictures import bounds
from .effects import screen_changed
from .episode import Decision, Outcome, PolicyCrashed, Problem, Turn
from .masking import Secrets
from .policy import Policy
from .safety import Confirm, Guard, Safety

_MOST_MARKS = 60

Phase = Literal["planning", "executing", "waiting", "observing"]
# Told of each phase as it begins, with the screen last seen and, once there is one, the action at hand.
Watch = Callable[[Phase, Observation, Decision | None], object]
Send = Callable[[Action], object]
Look = Callable[[], Observation]


class Stepper:
    """A policy with its history, in which secrets are masked. With no `safety`, the rules only log.

    A harness that performs the actions itself calls `step` with each new screen, and collects them in `send`.
    """

    def __init__(
        self,
        policy: Policy,
        safety: Safety | None = None,
        *,
        turns: Sequence[Turn] = (),
        confirm: Confirm | None = None,
        stop: Stop | None = None,
        watch: Watch | None = None,
        secrets: Sequence[str] = (),
    ) -> None:
        self.policy, self.turns = policy, list(turns)
        self.safety, self.stop = safety or Safety(mode="log"), stop or Stop()
        self.secrets = Secrets(secrets, reads_pixels=self.safety.mode == "enforce")
        self.ending: tuple[Outcome, str] | None = None  # with its reason, once a step has ended the episode
        self._guard = Guard(self.safety, confirm and (lambda text: confirm(self.secrets.in_text(text))))
        self._watch = watch
        self._uncompared: Observation | None = None

    def step(self, seen: Observation, send: Send, look: Look | None = None) -> Turn:
        """Ask the policy and `send` its actions. `look` gives the screen once it has answered one.

        An action that cannot be aimed or sent is the turn's error, which the policy is told. Any other
        failure is raised, after its turn is added to `turns`. With no `look`, the next step compares.
        """
        started, known_before = perf_counter(), len(self.secrets.known)
        if self._uncompared and (last := self.turns[-1]).performed:
            changed = screen_changed(self._uncompared, seen, last.sent[-1].point)
            self.turns[-1] = last.replace(changed=changed)
        self.stop.check()
        self._tell("planning", seen)
        decision = self._decide(seen)
        turn = dict(Turn(**vars(decision), number=len(self.turns) + 1))
        try:
            self._act(decision, seen, turn, send, look)
        except Exception as error:
            turn["error"] = None if isinstance(error, Stopped) else Problem.of(error)
            if not (isinstance(error, GuidelabError) and error.category in ("grounding", "execution")):
                raise
        finally:  # a step that is blocked, stopped or crashes is kept too
            for unsent in turn["actions"][turn["performed"] :]:
                self.secrets.suspect(unsent, seen)
            turn["marks"] = decision.marks or tuple(seen.tree[:_MOST_MARKS])
            turn["seconds"] = perf_counter() - started
            self.turns.append(self.secrets.masked(Turn(**turn)))
            if len(self.secrets.known) > known_before:  # earlier turns may have named the new secret
                self.turns[:] = map(self.secrets.masked, self.turns)
            self._uncompared = None if look else seen
        return self.turns[-1]

    def _decide(self, seen: Observation) -> Decision:
        if self.safety.dry_run and seen.run_code:
            seen = replace(seen, run_code=None)
        try:
            return self.policy.decide(seen, tuple(self.turns))
        except (GuidelabError, OSError, Stopped):
            raise
        except Exception as error:
            raise PolicyCrashed(f"{type(error).__name__}: {error}", category="policy") from error

    def _act(
        self, decision: Decision, seen: Observation, turn: dict[str, Any], send: Send, look: Look | None
    ) -> None:
        """Send a decision's actions, noting in `turn` how far it got."""
        if decision.ending == "error":
            self.ending = "error", str(decision.error)
            return
        if len(decision.actions) > self.safety.max_actions and not decision.bulk:
            message = f"{len(decision.actions)} actions in one step are too many"
            raise GuidelabError(message, f"Give at most {self.safety.max_actions}.", "execution")
        recorded = turn["actions"] = list(self._one_chord_each(decision.actions))
        now = seen
        for index, proposed in enumerate(recorded):
            self.stop.check()
            action = self._guard.capped(aim(proposed, now, decision.marks))
            recorded[index] = self.secrets.notice(action, now)
            at_hand = decision.model_copy(update={"actions": (recorded[index],)})
            self._tell("executing", now, at_hand)
            if warning := self._guard.check(action, now):
                turn["warnings"] += (warning,)
            if self.safety.dry_run and action.action != "fail":
                self.ending = "stopped", f"Dry run: the next action would be {recorded[index]}"
                return
            sent = perf_counter()
            try:
                send(action)
            except (Stopped, KeyboardInterrupt):
                turn["cut_short"] = True
                raise
            turn["performed"] += 1
            if action.action in ("done", "fail"):
                outcome: Outcome = (decision.ending or "done") if action.action == "done" else "gave_up"
                self.ending = outcome, action.text or decision.thought
                return
            if look:
                self._tell("waiting", now, at_hand)
                now = look()
                self.secrets.notice_after(action, now)
                turn["app_seconds"] += perf_counter() - sent
                turn["changed"] = screen_changed(seen, now, action.point)
                self._tell("observing", now, at_hand)

    def _one_chord_each(self, actions: Sequence[Action]) -> Iterator[Action]:
        """Split key sequences, so that in `tab enter` the rules see which control Enter would press."""
        for action in actions:
            sequence = chords(action.keys or "") if action.action == "key" else []
            if len(sequence) > self.safety.max_chords:
                message = f"{len(sequence)} keys in a row are too many"
                raise GuidelabError(message, f"Give at most {self.safety.max_chords}.", "execution")
            if len(sequence) > 1 and self.safety.mode == "enforce":
                yield from (action.replace(keys="+".join(chord)) for chord in sequence)
            else:
                yield action

    def _tell(self, phase: Phase, seen: Observation, at_hand: Decision | None = None) -> None:
        if self._watch:
            self._watch(phase, seen, self.secrets.masked(at_hand))


def aim(action: Action, observation: Observation, marks: Sequence[Element] = ()) -> Action:
    """Give an action its point: that of its mark, else its own, else that of the element that it names.

    A click that names something unseen stays without a point, for the environment's keyboard route.
    """
    element = None
    if action.element is not None and 1 <= action.element <= len(marks):
        element = marks[action.element - 1]
    elif action.point is None and action.target:
        element = observation.named(action.target)
    if element:
        x, y = element.point
        return action.replace(x=x, y=y, target=element.text)
    screen = bounds(observation.picture)
    for point in filter(None, (action.point, action.to)):
        if not screen.holds(point):
            message = f"The point {point} is outside the {screen.width}×{screen.height} screen"
            raise GuidelabError(message, "Look again and choose a point on it.", "grounding")
    if action.point or (action.action == "click" and action.target):
        return action
    if action.element is not None or action.target:
        name = f'"{action.target}"' if action.target else action.element
        raise GuidelabError(f"There is no element {name}", "Look again and choose another.", "grounding")
    if action.action in (*CLICKS, "move"):
        raise GuidelabError("The action says nowhere to point", "Give an element or a point.", "grounding")
    return action
