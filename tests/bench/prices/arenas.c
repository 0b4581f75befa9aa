/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/prices/arenas.h"

#include "tests/support/arena.h"

#define EACH_STEP "rules=when every 0.02 "
#define OFTEN "rules=when every 0.5 "
#define TURNS "rules=when it meets a wall do turn self back"
#define MINDS_EDGES "rules=when it meets an edge do turn self back"
#define WORDS "Pack my box with {lives} dozen jugs, and then pack it again. "

#define OPEN BL_ARENA_OPEN
#define FLOORS BL_ARENA_FLOORS
#define NO_HERO BL_SCENE_NO_HERO

static const BlArenaShape arenas[] = {
  { "idle", OPEN, NO_HERO, { { 60, "health=1" } } },
  { "walk", FLOORS, NO_HERO, { { 40, "movement=walk" } } },
  { "run", FLOORS, NO_HERO, { { 28, "movement=walk;speed=200;" TURNS } } },
  { "fall", OPEN, NO_HERO, { { 20, "movement=walk;speed=60" } } },
  { "hills", BL_ARENA_HILLS, NO_HERO, { { 12, "movement=walk;speed=100" } } },
  { "edges", BL_ARENA_HILLS, NO_HERO, { { 12, "movement=walk;speed=50;" MINDS_EDGES } } },
  { "fly", OPEN, NO_HERO, { { 50, "movement=fly;speed=10" } } },
  { "wave", OPEN, NO_HERO, { { 40, "movement=fly;speed=10;wave-height=12" } } },
  { "bounce", FLOORS, NO_HERO, { { 24, "movement=fly;speed=150;" TURNS } } },
  { "chase", FLOORS, BL_SCENE_TOP_DOWN, { { 24, "movement=chase;range=400" } } },
  { "watch", OPEN, BL_SCENE_TOP_DOWN, { { 40, "movement=chase;range=10" } } },
  { "solids", FLOORS, NO_HERO, { { 12, "movement=walk" }, { 20, "solid=true" } } },
  { "far solids", FLOORS, NO_HERO, { { 24, "movement=walk" }, { 6, "solid=true" } } },
  { "lifts", OPEN, BL_SCENE_PLATFORMER, { { 6, NULL, "walker" }, { 8, NULL, "moving-platform" } } },
  { "pairs", OPEN, NO_HERO, { { 48, "rules=when touched by any do add 1 to a" } } },
  { "contacts", OPEN, NO_HERO, { { 16, "box-width=90;rules=when touched by any do add 1 to a" } } },
  { "huddle", FLOORS, BL_SCENE_PLATFORMER, { { 22, "speed=70", "walker" } } },
  { "buttons", BL_ARENA_BUTTONS, NO_HERO, { { 8, "movement=walk" } } },
  { "hero buttons", BL_ARENA_BUTTONS, BL_SCENE_PLATFORMER },
  { "hero hills", BL_ARENA_HILLS, BL_SCENE_PLATFORMER },
  { "hero", OPEN, BL_SCENE_TOP_DOWN },
  { "stage", OPEN, BL_SCENE_TOP_DOWN, { { 30, NULL, "camera-lock" } }, "scroll-x=60", 100 },
  { "gems", FLOORS, BL_SCENE_PLATFORMER, { { 60, "value=111;box-width=60", "pickup" } }, NULL, 60 },
  { "scan",
    OPEN,
    NO_HERO,
    { { 30, OFTEN "do shake 0.1\nwhen hit do fade\nwhen hit do fade\nwhen hit do fade\nwhen hit do fade\n"
                  "when hit do fade\nwhen hit do fade\nwhen hit do fade\nwhen hit do fade" } } },
  { "clocks", OPEN, NO_HERO, { { 40, "rules=when every 100 do add 1 to a" } } },
  { "tests",
    OPEN,
    NO_HERO,
    { { 16, EACH_STEP "if a >= 0 and a < 9 and chance 99 and a = 7 do add 1 to a" } } },
  { "sums", OPEN, NO_HERO, { { 12, EACH_STEP "do add 1 to a, subtract 1 from a, set b to a" } } },
  { "near", OPEN, NO_HERO, { { 14, "health=1;" EACH_STEP "if enemy is within 5 do add 1 to a" } } },
  { "aim", OPEN, BL_SCENE_TOP_DOWN, { { 12, OFTEN "do turn self to-hero, push self to-hero 20" } } },
  { "volley", OPEN, BL_SCENE_TOP_DOWN, { { 7, "rules=when every 2 do shoot bullet to-hero" } } },
  { "spawn", OPEN, NO_HERO, { { 16, "rules=when every 2 do spawn pickup" } } },
  { "stream", OPEN, NO_HERO, { { 4, "rules=when every 0.2 do shoot shot right" }, { 4, "health=99" } } },
  { "waits", OPEN, NO_HERO, { { 14, OFTEN "do wait 0.1, wait 0.1, start timer 1" } } },
  { "vanish", OPEN, NO_HERO, { { 24, "rules=when every 1 do remove self" } } },
  { "signal", OPEN, NO_HERO, { { 24, "rules=when signal ring do start timer 9" } }, OFTEN "do send ring" },
  { "far signal",
    OPEN,
    NO_HERO,
    { { 20, "rules=when signal ring do start timer 9" } },
    OFTEN "do send ring",
    400 },
  { "wall", OPEN, NO_HERO, { { 0 } }, OFTEN "do hide layer Wall, wait 0.2, show layer Wall" },
  { "long wall", OPEN, NO_HERO, { { 0 } }, OFTEN "do hide layer Wall, wait 0.2, show layer Wall", 120 },
  { "dots", OPEN, NO_HERO, { { 0 } }, OFTEN "do hide layer Dots, wait 0.2, show layer Dots", 40 },
  { "tiles", FLOORS, NO_HERO, { { 5, OFTEN "do set tile red, wait 0.2, set tile blue" } } },
  { "paint", FLOORS, NO_HERO, { { 5, "movement=walk;" OFTEN "do set tile red, wait 0.2, set tile blue" } } },
  { "word", OPEN, NO_HERO, { { 0 } }, OFTEN "do say \"Hello\"" },
  { "speech", OPEN, NO_HERO, { { 0 } }, OFTEN "do say \"" WORDS WORDS "\"" },
  { "score", OPEN, BL_SCENE_TOP_DOWN, { { 0 } }, OFTEN "do add 111 to pickups, subtract 11 from lives" },
  { "rows",
    OPEN,
    NO_HERO,
    { { 40, "box-width=300;health=1" }, { 1, "rules=when touched by enemy do add 1 to a" } } },
  { "heap",
    OPEN,
    NO_HERO,
    { { 24, "box-width=300;box-height=170;health=1" }, { 1, "rules=when touched by enemy do add 1 to a" } } },
};

BlProject *
bl_arena_game_make (guint index)
{
  BlProject *project = bl_test_arena_project ();

  for (guint i = index; i < G_N_ELEMENTS (arenas); i += BL_ARENA_GAMES)
    bl_test_add_arena (project, &arenas[i]);
  return project;
}
