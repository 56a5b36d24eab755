"""Which of the game's six hitboxes a car in a looks file has."""

import RocketSim

# Product ids of the common cars, the hitbox's namesake first. Any other plays as an Octane.
CAR_IDS = {
    "Octane": (23, 4284),
    "Dominus": (403, 29, 597, 600, 1018, 1171, 1286),
    "Plank": (803, 24, 1603, 1691, 1919),
    "Breakout": (22, 1416, 1932),
    "Hybrid": (28, 31, 1159, 1317, 1624, 1856),
    "Merc": (30,),
}
REPORTED_SHRINK = 2.5  # uu: the game reports each side of a hitbox this much under RocketSim's


def body_name(car_id: int) -> str:
    return next((name for name, ids in CAR_IDS.items() if car_id in ids), "Octane")


def body_config(car_id: int) -> RocketSim.CarConfig:
    return RocketSim.CarConfig(getattr(RocketSim.CarConfig, body_name(car_id).upper()))
