/* Written by Blitloom. Each export replaces this file. */
#ifndef game_assets_h
#define game_assets_h

#define GAME_LEVEL_COUNT 2
#define GAME_LEVEL_COUNT_2 0
#define GAME_LEVEL_2ND_CAVE 1
#define GAME_SPRITE_BAT 1
#define GAME_ANIMATION_BAT_IDLE 1
#define GAME_ANIMATION_BAT_FLY 2
#define GAME_SPRITE_ELSEWHERE 3
#define GAME_ANIMATION_ELSEWHERE_IDLE 3
#define GAME_TILE_WALL 1
#define GAME_TILE_LEVER 2
#define GAME_TILE_LAMP 3
#define GAME_TILE_COIN 4
#define GAME_TYPE_HERO 1000
#define GAME_TYPE_CRATE 1001
#define GAME_TYPE_PATROL 1002
#define GAME_TYPE_PICKUP 1003
#define GAME_TYPE_HAZARD 1004
#define GAME_TYPE_SWITCH 1005

#endif
