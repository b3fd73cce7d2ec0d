export { Game } from "./game.js";
export { judge, processMoves, statusText } from "./judge.js";
export { fromJson, readGames, readNotation, readWholeNumber, toJson, type GameRecord, type ReadError } from "./record.js";
export { chooseMove, solve, type Budget, type Level, type Solution } from "./search.js";
export * from "./types.js";
