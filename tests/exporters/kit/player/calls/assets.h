/* SPDX-License-Identifier: MIT-0 */
/* The lines of the exported assets.h that game.c needs, for the linter. The test checks them. */
#pragma once

#define GAME_LEVEL_BARE 1
#define GAME_LEVEL_MUTE 2
#define GAME_COUNTER_LIVES 0
#define GAME_COUNTER_PICKUPS 1
#define GAME_COUNTER_HEALTH 2
#define GAME_COUNTER_SCORE 3
#define GAME_COUNTER_PINGS 4
#define GAME_COUNTER_HEADS 5
#define GAME_COUNTER_GUARDS 6
#define GAME_COUNTER_MOEDA_X 7
#define GAME_PROPERTY_HEALTH 1
#define GAME_SIGNAL_PING 3
#define GAME_SIGNAL_PONG 4
#define GAME_SIGNAL_TOSS 5
