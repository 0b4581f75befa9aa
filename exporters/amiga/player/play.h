/* SPDX-License-Identifier: MIT-0 */
/* The player's loop, which does on the Amiga what the session asks for. */
#pragma once

#include <stdbool.h>

_Noreturn void play_game (bool keeps_game_over);
