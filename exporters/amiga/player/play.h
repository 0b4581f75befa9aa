/* SPDX-License-Identifier: MIT-0 */
/* The player's loop, which does on the Amiga what the session asks for. */
#pragma once

_Noreturn void play_game (void);
