"""Steps, one after another."""

from sayfly.flight.behaviour import Behaviour, Child, Ending, Round
from sayfly.flight.problem import Problem
from sayfly.plan import Plan


class Sequence(Behaviour):
    """Flies the leg's children in order. Those that take no time all run in one tick."""

    needs_odometry = moves = False

    def start(self, now: float) -> None:
        self.children = [Child(leg, self.context) for leg in self.leg.children]
        self.index = 0
        self.mishap: Problem | None = None
        """Of a step that failed without ending the plan."""

    @property
    def current(self) -> Behaviour | None:
        return self.children[self.index].behaviour if self.index < len(self.children) else None

    @property
    def primitive(self) -> Behaviour | None:
        return self.current.primitive if self.current else None

    @property
    def round(self) -> Round | None:
        return self.current.round if self.current else None

    def tick(self, now: float) -> Ending | None:
        while self.index < len(self.children):
            ending = self.children[self.index].tick(now)
            if ending is None:
                share = self.current.progress if self.current else 0.0
                self.progress = (self.index + share) / len(self.children)
                return None
            if ending.problem and not ending.goes_on:
                return ending
            self.mishap = ending.problem or self.mishap
            self.index += 1
        return Ending(self.mishap, goes_on=True)

    def end(self, now: float, finished: bool) -> None:
        for child in self.children[self.index : self.index + 1]:
            child.end(now)

    def remainder(self, now: float) -> Plan:
        return tuple(step for child in self.children[self.index :] for step in child.remainder(now))
