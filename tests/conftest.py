"""Property-based tests try the same examples in every run."""

from hypothesis import settings
from hypothesis.internal.conjecture import providers

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Hypothesis mixes in constants from whichever of our modules are loaded, which depends on the tests
# that a worker happened to run before. It has no setting for that.
providers._get_local_constants = lambda: providers._local_constants
