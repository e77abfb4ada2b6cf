"""The cost of the referee: on the small shapes of maps and games, and on large polygons."""

import math
import sys
import time
import timeit

from collisionlab.geometry import (
    Circle,
    Polygon,
    Rect,
    contact,
    distance,
    overlap_area,
    relate,
    sweep,
)


def star(inner, x=0.0, count=1000):
    spokes = [(inner if i % 2 else 100, math.tau * i / count) for i in range(count)]
    return Polygon([(x + r * math.cos(angle), r * math.sin(angle)) for r, angle in spokes])


def main() -> bool:
    box, ball, floor = Rect(75.3, 139.1, 30, 40), Circle(120.2, 170.4, 8), Rect(100, 180, 80, 15)
    spiky, spiky_far = star(20), star(20, x=230)
    disc, disc_near = star(100), star(100, x=150)
    jobs = [  # name, work, target in microseconds
        ("move a Rect", lambda: box.moved(1.5, 2), 10),
        ("relate a Rect and a Circle", lambda: relate(box, ball), 10),
        ("relate flush Rects", lambda: relate(Rect(100, 140, 30, 40), floor), 100),
        ("sweep that misses", lambda: sweep(box, (0, -8), floor), 10),
        ("sweep of a Rect that hits", lambda: sweep(box, (0.3, 8), floor), 300),
        ("sweep of a Circle that hits", lambda: sweep(ball, (0.3, 8), floor), 300),
        ("1,000 vertices: make a concave Polygon", lambda: star(20), 500_000),
        ("1,000 vertices: concave distance", lambda: distance(spiky, spiky_far), 500_000),
        ("1,000 vertices: concave overlap_area", lambda: overlap_area(spiky, disc_near), 500_000),
        ("1,000 vertices: contact", lambda: contact(disc, disc_near), 500_000),
        ("1,000 vertices: sweep", lambda: sweep(disc, (-90, 1), star(100, x=-230)), 500_000),
    ]
    met = True
    for name, work, target in jobs:
        calls = max(1, 20_000 // target)
        cost = min(timeit.repeat(work, timer=time.process_time, number=calls, repeat=3)) / calls
        print(f"{name:40} {cost * 1e6:10,.1f} µs   target {target:,}")
        met &= cost * 1e6 <= target
    return met


if __name__ == "__main__":
    sys.exit(not main())
