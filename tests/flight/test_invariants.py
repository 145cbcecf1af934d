from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from tests.support.random_flight import DRONES, FAULTS, FOLLOW_UPS, RandomFlight, random_plan

AFTERWARDS = st.sampled_from([0.02, 0.4, 1.5, 4, 9])
SHARE = st.floats(-1, 1)


class Flight(RuleBasedStateMachine):
    """The flight checks its invariants at every tick."""

    @initialize(drone=st.sampled_from(list(DRONES)), seed=st.integers(0, 99))
    def take_off(self, drone, seed):
        self.flight = RandomFlight(DRONES[drone], seed)

    @rule(intent=st.sampled_from(FOLLOW_UPS), seconds=AFTERWARDS)
    def follow_up(self, intent, seconds):
        self.flight.follow_up(intent)
        self.flight.run(seconds)

    @rule(chance=st.randoms(use_true_random=True), seconds=AFTERWARDS)
    def order(self, chance, seconds):
        self.flight.order(random_plan(chance))
        self.flight.run(seconds)

    @rule(pauses=st.booleans(), seconds=AFTERWARDS)
    def stop(self, pauses, seconds):
        self.flight.stop(pauses)
        self.flight.run(seconds)

    @rule(x=SHARE, y=SHARE, z=SHARE)
    def wind(self, x, y, z):
        self.flight.blow(x, y, z)

    @rule(kind=st.sampled_from(FAULTS), lasting=st.floats(0.1, 4), seconds=AFTERWARDS)
    def fault(self, kind, lasting, seconds):
        self.flight.fault(kind, lasting * {"link": 10, "deaf": 3, "stall": 3}.get(kind, 1))
        self.flight.run(seconds)

    @rule(charge=st.sampled_from([1.0, 1.0, 0.15, 0.05]))
    def battery(self, charge):
        self.flight.drain(charge)


TestFlight = Flight.TestCase
TestFlight.settings = settings(max_examples=32, stateful_step_count=25, phases=[Phase.generate])
