from golf_tools.web.golf_web.parts import PageCoach


def test_a_step_does_ten_slices_or_what_is_left_and_then_has_nothing_to_do():
    coach, done = PageCoach(), []
    coach.run(done.append(number) for number in range(23))
    steps = [(coach.step(), len(done)) for _ in range(4)]
    assert steps == [(True, 10), (True, 20), (True, 23), (False, 23)]
