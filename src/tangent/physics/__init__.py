"""What the game does: vectors, kinematics, curvature, the field and the simulator."""
