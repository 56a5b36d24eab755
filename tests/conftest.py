import random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_lots():
    """The kickoff book draws from `random` itself, which a host seeds."""
    random.seed(0)
