"""The small structures that v4 and v5 lay out alike."""

from typing import Any

from tangent_lab.host.protocol import Message


def copied(kind: str, source: Any, names: str, **more: Any) -> Message:
    return Message(kind, **{name: getattr(source, name) for name in names.split()}, **more)


def vector(source: Any) -> Message:
    return Message("Vector3", x=source.x, y=source.y, z=source.z)


def physics(source: Any) -> Message:
    return Message(
        "Physics",
        location=vector(source.location),
        rotation=copied("Rotator", source.rotation, "pitch yaw roll"),
        velocity=vector(source.velocity),
        angular_velocity=vector(source.angular_velocity),
    )


def pad_order(spots: list[tuple[float, float]]) -> list[int]:
    """v4's index of each of v5's pads, given their x and y. v5 sorts them by y, and then by x."""
    return sorted(range(len(spots)), key=lambda index: spots[index][::-1])
