# Keeps each run's length at its two ends, and prints as it goes, statuses too.
def solve(n, k, moves):
    print("n =", n, "k =", k)
    seen = set()
    runs = {}
    expected = 1
    out = []
    for i, (p, x, y) in enumerate(moves):
        if p != expected or min(x, y) < 0 or max(x, y) >= n or (x, y) in seen:
            out.append("Invalid move")
            continue
        seen.add((x, y))
        longest = 0
        for d, (dx, dy) in enumerate([(0, 1), (1, 0), (1, 1), (1, -1)]):
            left = runs.get((p, d, x - dx, y - dy), 0)
            right = runs.get((p, d, x + dx, y + dy), 0)
            total = left + 1 + right
            runs[p, d, x - left * dx, y - left * dy] = total
            runs[p, d, x + right * dx, y + right * dy] = total
            longest = max(longest, total)
        if longest >= 3:
            out.append(f"{p} won")
            print(out[-1])
            return out + ["Game Over"] * (len(moves) - i - 1)
        out.append("Continue")
        expected = 1 if expected == k else expected + 1
    return out
