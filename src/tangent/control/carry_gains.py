"""Made by `tangent fit carry`. `carry.Gains` explains each."""

GAINS = {
    "centre": 4.07,
    "push": 22.2,
    "most_push": 70.4,
    "most_drag": 4.57,
    "lean": 259.0,
    "most_lean": 72.3,
    "lean_priority": 0.415,
    "pedal_time": 0.211,
    "pedal_gain": 6.41,
    "pedal_lead": 17.5,
    "steer_time": 0.23,
    "steer_gain": 6.31,
    "steer_lead": 9.53,
    "steer_damping": 0.0384,
    "boost_from": 1110.0,
    "brake_from": 3120.0,
    "soften": 0.186,
}
