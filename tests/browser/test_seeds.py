"""A student's id orders their options, so the Python behind a page is seeded too."""

from hosted_site import device, named

from tools.seeding import seed

LUCK = "__import__('secrets').token_hex(6), hash('a')"


def test_the_site_repeats_its_luck_but_not_after_a_reload(host):
    def run():
        seed("a run")
        with device(host) as tablet:
            first = (tab := tablet.read(named("00"))).evaluate(LUCK)
            tab.reload()
            return first, tab.evaluate(LUCK)

    assert len(set(lucks := run())) == 2
    assert run() == lucks


def test_jupyterlab_repeats_its_luck_but_not_in_a_second_kernel(lab):
    def run():
        lab.reset(keep_windows=True)
        first = (lesson := lab.scratch([""], run=False)).evaluate(LUCK)
        lesson.restart_kernel(run=False)
        return first, lesson.evaluate(LUCK)

    assert len(set(lucks := run())) == 2
    assert run() == lucks
