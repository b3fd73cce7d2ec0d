# A method of class Solution. As on coding sites, List is used without an import.
class Solution:
    def ticTacToe(self, n: int, k: int, moves: List[List[int]]) -> List[str]:
        self.n = n
        self.board = {}
        turn = 0
        done = False
        ans = []
        for player, row, col in moves:
            if done:
                ans.append("Game Over")
            elif player != turn + 1 or not self.isFree(row, col):
                ans.append("Invalid move")
            else:
                self.board[self.key(row, col)] = player
                done = self.checkWin(player, row, col)
                ans.append(str(player) + " won" if done else "Continue")
                turn = (turn + 1) % k
        return ans

    def key(self, row: int, col: int) -> int:
        return row * self.n + col

    def isFree(self, row: int, col: int) -> bool:
        return 0 <= row < self.n and 0 <= col < self.n and self.key(row, col) not in self.board

    def checkWin(self, player: int, row: int, col: int) -> bool:
        for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
            count = 1
            for sign in (1, -1):
                r, c = row + sign * dr, col + sign * dc
                while 0 <= c < self.n and self.board.get(self.key(r, c)) == player:
                    count += 1
                    r, c = r + sign * dr, c + sign * dc
            if count >= 3:
                return True
        return False
