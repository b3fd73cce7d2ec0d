export { Game } from "./game.js";
export { judge, processMoves, statusText } from "./judge.js";
export { fromJson, readGames, readNotation, readWholeNumber, type ReadError } from "./read.js";
export { chooseMove, solve, type Budget, type Level, type Solution } from "./search.js";
export * from "./types.js";
export { toJson } from "./write.js";
