"""axe-core's findings inside the course's own widgets."""

import tarfile
from functools import cache

from lessons_lib.classroom.site.downloads import cached, run_node

VERSION = "4.10.3"
_RUN = """async within => {
    const {violations, passes} = await axe.run(within, {iframes: false});
    const grave = violations.filter(found => ["serious", "critical"].includes(found.impact));
    const lines = grave.flatMap(found => found.nodes.map(
        node => `${found.id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`));
    return passes.length ? lines : ["axe-core found nothing to check"];
}"""


@cache
def _script():
    def fetch(folder):
        run_node("axe-core could not be fetched.", "npm", "pack", f"axe-core@{VERSION}", cwd=folder)

    with tarfile.open(next(cached(f"axe-core-{VERSION}", fetch).glob("*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


def serious_violations(page, within=".ll"):
    page.evaluate(_script())
    return page.evaluate(_RUN, within)
