// The whole library. `read_games` needs the target inarow::readers, the rest inarow::inarow.
#pragma once

#include "inarow/batch.hpp"
#include "inarow/draw.hpp"
#include "inarow/game.hpp"
#include "inarow/number.hpp"
#include "inarow/player_ids.hpp"
#include "inarow/printable.hpp"
#include "inarow/read.hpp"
#include "inarow/record.hpp"
#include "inarow/rules.hpp"
#include "inarow/search.hpp"
#include "inarow/text.hpp"
#include "inarow/write.hpp"
