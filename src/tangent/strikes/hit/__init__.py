"""Driving up to the ball and hitting it: on the floor, from a jump, in the air or off a wall."""
