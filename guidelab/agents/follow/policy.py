"""The `follow` policy: compile the guides, bind the instruction, execute the calls, and verify."""

from ...core.errors import GuidelabError
from ...knowledge.procedures import Binding, bind, call_of
from ..episode import Decision
from ..policy import Briefing
from .executor import Executor
from .script import Doing, Lost

_REMEDY = "Reword the task, or give --do and --set a procedure that `guidelab show` lists."


class Follower(Executor):
    saves: bool | None = None  # whether the instruction allows saving, once all of it is understood

    def __init__(self, briefing: Briefing) -> None:
        if briefing.model:
            remedy = "Leave out the model, or name follow-first."
            raise GuidelabError("The follow agent uses no model", remedy)
        super().__init__()
        self.briefing, self.guides = briefing, briefing.guides
        self.procedures = [procedure for guide in briefing.guides for procedure in guide.procedures]
        self.binding: Binding | None = None
        if briefing.procedure or briefing.values:  # a wrong name shows before a screen is started
            call = call_of(self.procedures, briefing.procedure, briefing.values)
            self.binding = Binding(instruction=briefing.instruction, calls=[call])

    def bind(self) -> Binding:
        return bind(self.briefing.instruction, self.procedures)

    def run(self) -> Doing[Decision]:
        binding = self.binding or self.bind()
        self.knowledge["binding"] = str(binding)
        if binding.refusal:
            return (yield from self.give_up(f"{binding.refusal} {_REMEDY}"))
        # Words beside --do were not read, so they may forbid it.
        self.saves = None if self.binding and binding.instruction else binding.saves
        self.knowledge["guide"] = "\n".join(dict.fromkeys(c.procedure.guide for c in binding.calls)).strip()
        self.knowledge["steps"] = "\n".join(str(stage) for call in binding.calls for stage in call.stages)
        for number, call in enumerate(binding.calls):
            try:
                yield from self.execute(call)
            except Lost as lost:
                left = ", ".join(each.procedure.name for each in binding.calls[number:])
                return (yield from self.give_up(f"{lost} Not done: {left}."))
        return self.evidence.verdict()
