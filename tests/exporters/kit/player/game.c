/* SPDX-License-Identifier: MIT-0 */
/* A game that calls every function of the kit. test-kit.c has its levels, its keys and its last picture. */
#include "assets.h"
#include "blitloom.h"
#include "shared-calls.h"
#include "yard.h"

#define CAVE GAME_LEVEL_2ND_CAVE
#define TYPE_BAT 1
#define TYPE_SHOT 2

#ifdef KIT_DOS
#define PICTURES_IN_5_STEPS 7
#else
#define PICTURES_IN_5_STEPS 5
#endif

/* The status bar of the last picture then shows the line in place of the pickups. */
#define EXPECT(condition) (failed_line = failed_line != 0 || (condition) ? failed_line : __LINE__)

static int failed_line;
static int frame;
static KitActor shot;
static bool has_seen_right;

static KitActor
find (int type)
{
  KitActor actors[32];

  for (int i = kit_list (actors, 32); i-- > 0;)
    if (kit_type (actors[i]) == type)
      return actors[i];
  return 0;
}

void
game_start (int level, bool is_new_game)
{
  EXPECT (is_new_game == (level == GAME_LEVEL_COUNT_2) && kit_level ()->number == level);
  frame = 0;
  if (level != CAVE)
    return;
  EXPECT (kit_level ()->columns == 40 && kit_level ()->cell_height == 16 && kit_level ()->view_width == 320);
  EXPECT (kit_add_lives (5) == 8);
  EXPECT (try_shared_calls ());
  EXPECT (kit_spawn (TYPE_BAT, GAME_SPRITE_ELSEWHERE, 0, 0) == 0);
  for (int i = 0; i < 12; i++)
    kit_spawn (TYPE_BAT, GAME_ANIMATION_BAT_FLY, 30 + 20 * i, 230 - i);
  shot = kit_spawn (TYPE_SHOT, GAME_SPRITE_BAT, 60, 100);
  EXPECT (kit_watch (shot, true));
}

static void
play_first_level (void)
{
  if (!(kit_presses () & KIT_FIRE))
    return;
  EXPECT (frame == 6 && kit_camera_x () == 2 * PICTURES_IN_5_STEPS && !kit_exists (KIT_HERO));
  EXPECT (kit_flags (3, 2) == KIT_USER (1) && kit_flags (-1, 2) == 0);
  EXPECT (-100001 % frame == -5 && -100001 / frame == -16666 && 100001 * frame == 600006);
  kit_go_to (GAME_LEVEL_YARD);
}

static void
visit_yard (void)
{
  EXPECT (play_yard (frame));
  if (frame == YARD_FRAMES)
    kit_go_to (CAVE);
}

static void
change_cells (void)
{
  EXPECT (kit_tile (6, 8) == GAME_TILE_LEVER && kit_tile (7, 8) == 0);
  EXPECT (!kit_set_tile (40, 0, GAME_TILE_WALL) && !kit_set_tile (0, 0, 99));
  kit_set_tile (6, 8, 0);
  kit_set_tile (12, 8, GAME_TILE_LAMP);
  kit_set_tile (14, 8, GAME_TILE_WALL);
  kit_set_tile (16, 8, GAME_TILE_COIN);
  EXPECT (kit_tile (12, 8) == GAME_TILE_LAMP);

  /* In the way of the hero, when the script walks it to the right. */
  for (int row = 8; row < 12; row++)
    kit_set_flags (11, row, KIT_SOLID);
}

/* Each visit to a thing is followed by a frame in which the engine acts on it. */
static void
lead_hero (void)
{
  static const int stops[][2] = { { 72, 144 }, { 108, 170 }, { 268, 136 }, { 310, 165 } };
  int stop = frame / 2 - 1;

  if (frame % 2 == 0 && stop < 4)
    kit_move (KIT_HERO, stops[stop][0], stops[stop][1]);
  if (frame != 20)
    return;
  EXPECT (kit_tile (4, 8) == 0 && kit_add_lives (0) == 8 && kit_x (KIT_HERO) == 310);
  kit_hurt ();
}

static void
lead_camera (void)
{
  if (frame == 150)
    kit_cut_to (100, 100);
  if (frame == 151)
    {
      EXPECT (kit_camera_x () == 100 && kit_camera_y () == 100);
      kit_scroll_to (90, 110);
    }
  if (frame == 170)
    {
      EXPECT (kit_camera_x () == 90 && kit_camera_y () == 110 && has_seen_right);
      kit_release_camera ();
    }
}

static void
play_cave (void)
{
  if (frame == 1)
    {
      KitActor patrol = find (GAME_TYPE_PATROL);

      EXPECT (kit_move (patrol, 220, 120) && kit_animate (patrol, GAME_ANIMATION_BAT_FLY | KIT_MIRRORED));
    }
  if (kit_exists (shot))
    kit_move (shot, kit_x (shot) + 4, kit_y (shot));
  has_seen_right |= (kit_keys () & KIT_RIGHT) != 0;
  lead_hero ();
  lead_camera ();
  if (frame == 3)
    change_cells ();

  /* After the last fade, which would draw them anyway, and more than one frame can draw. */
  for (int i = 0; frame == 240 && i < 50; i++)
    kit_set_tile (3 + i % 10, 11 + i / 10, GAME_TILE_WALL);
}

void
game_frame (void)
{
  frame++;
  if (kit_level ()->number == CAVE)
    play_cave ();
  else if (kit_level ()->number == GAME_LEVEL_YARD)
    visit_yard ();
  else
    play_first_level ();
  if (failed_line != 0)
    kit_add_pickups (failed_line - kit_add_pickups (0));
}

bool
game_touch (KitActor actor, KitActor other)
{
  if (actor == shot && kit_type (other) == GAME_TYPE_CRATE)
    {
      kit_remove (shot);
      kit_remove (other);
      kit_add_pickups (100);
    }
  if (actor == KIT_HERO && kit_type (other) == GAME_TYPE_SWITCH)
    {
      kit_remove (other);
      kit_add_pickups (1);
    }
  return kit_type (other) != GAME_TYPE_HAZARD;
}
