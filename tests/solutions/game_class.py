# A class made from (n, k), with a method for one move among others, and a guarded demo.
class TicTacToe:
    def __init__(self, n, k):
        self.n = n
        self.k = k
        self.cells = {}
        self.placed = 0
        self.winner = 0

    def current_player(self):
        return self.placed % self.k + 1

    def is_valid(self, player, row, col):
        if player != self.current_player():
            return False
        if row < 0 or col < 0 or row >= self.n or col >= self.n:
            return False
        return (row, col) not in self.cells

    def wins(self, player, row, col):
        for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            streak = 0
            for i in range(-2, 3):
                if self.cells.get((row + i * dr, col + i * dc)) == player:
                    streak += 1
                    if streak == 3:
                        return True
                else:
                    streak = 0
        return False

    def make_move(self, player, row, col):
        if self.winner:
            return "Game Over"
        if not self.is_valid(player, row, col):
            return "Invalid move"
        self.cells[row, col] = player
        self.placed += 1
        if self.wins(player, row, col):
            self.winner = player
            return f"{player} won"
        return "Continue"


if __name__ == "__main__":
    game = TicTacToe(3, 2)
    print(game.make_move(1, 0, 0))
