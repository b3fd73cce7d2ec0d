"""The problem's answer: expected O(1) time a move and O(marks) space, whatever n and k are."""

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]

Owners = dict[tuple[int, int], int]


def count_beyond(owners: Owners, row: int, col: int, down: int, right: int) -> int:
    """How many of the same player's marks follow a cell. Never over two, or the game had ended."""
    player = owners[row, col]
    count = 0
    while owners.get((row + down, col + right)) == player:
        row, col, count = row + down, col + right, count + 1
    return count


def makes_line(owners: Owners, row: int, col: int) -> bool:
    for down, right in DIRECTIONS:
        ahead = count_beyond(owners, row, col, down, right)
        behind = count_beyond(owners, row, col, -down, -right)
        if behind + 1 + ahead >= 3:
            return True
    return False


def process_moves(n: int, k: int, moves: list[list[int]]) -> list[str]:
    owners: Owners = {}
    turn = 1
    over = False
    statuses = []
    for player, row, col in moves:
        on_board = 0 <= row < n and 0 <= col < n
        if over:
            statuses.append("Game Over")
        elif player != turn or not on_board or (row, col) in owners:
            statuses.append("Invalid move")
        else:
            owners[row, col] = player
            turn = turn % k + 1
            over = makes_line(owners, row, col)
            statuses.append(f"{player} won" if over else "Continue")
    return statuses
