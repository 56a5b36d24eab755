"""Made by `tangent fit carry`. `carry.Gains` explains each."""

GAINS = {
    "centre": 1.55,
    "most_drag": 4.98,
    "lean": 304.0,
    "lean_priority": 0.554,
    "pedal_time": 0.192,
    "pedal_gain": 16.9,
    "pedal_lead": 20.9,
    "steer_time": 0.267,
    "steer_gain": 5.23,
    "steer_lead": 13.5,
    "steer_damping": 0.0573,
    "boost_from": 2980.0,
    "brake_from": 3350.0,
    "soften": 0.0818,
}
