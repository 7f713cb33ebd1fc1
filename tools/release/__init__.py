"""Recording what a release offers and stores, so that tests can hold later releases to it."""
