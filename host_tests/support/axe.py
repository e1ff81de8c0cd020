"""Checks a page with axe-core, which finds the faults of accessibility that a program can."""

from functools import cache

from golf_tools.npm import package_files

_PACKAGE = "axe-core@4.14.1"
_SHA512 = "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="


@cache
def _script():
    return package_files(_PACKAGE, _SHA512)["axe.min.js"].decode()


def violations(page):
    """Each is the rule that is broken, and where."""
    page.evaluate(_script())
    results = page.evaluate("axe.run()")
    assert len(results["passes"]) > 10
    return [(rule["id"], node["html"]) for rule in results["violations"] for node in rule["nodes"]]
