from golf_core.advice.coach import Coach
from golf_tools.web.golf_web.parts import EagerCoach


def test_a_step_does_ten_slices_or_what_is_left_and_then_has_nothing_to_do():
    coach, done = Coach(lambda: None), []
    coach.run(done.append(number) for number in range(23))
    eager = EagerCoach(coach)
    steps = [(eager.step(), len(done)) for _ in range(4)]
    assert steps == [(True, 10), (True, 20), (True, 23), (False, 23)]
