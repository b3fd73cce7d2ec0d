# A function among helpers that also take three arguments, with a demo call that always runs.
from collections import defaultdict

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def inside(n, r, c):
    return 0 <= r < n and 0 <= c < n


def has_line(cells, r, c):
    for dr, dc in DIRECTIONS:
        for a, b in [(-2, -1), (-1, 1), (1, 2)]:
            if (r + a * dr, c + a * dc) in cells and (r + b * dr, c + b * dc) in cells:
                return True
    return False


def play_game(size, num_players, attempts):
    taken = set()
    marks = defaultdict(set)
    current = 1
    winner = None
    result = []
    for p, r, c in attempts:
        if winner is not None:
            result.append("Game Over")
            continue
        if p < 1 or p > num_players or p != current:
            result.append("Invalid move")
            continue
        if not inside(size, r, c) or (r, c) in taken:
            result.append("Invalid move")
            continue
        taken.add((r, c))
        marks[p].add((r, c))
        if has_line(marks[p], r, c):
            winner = p
            result.append(f"{p} won")
        else:
            result.append("Continue")
            current = current % num_players + 1
    return result


print(play_game(3, 2, [[1, 0, 0], [2, 0, 0]]))
