/* SPDX-License-Identifier: MIT-0 */
#include "yard.h"

#include "assets.h"
#include "blitloom.h"

#include <string.h>

#define EXPECT(condition) expect (condition, __LINE__)
#define FLOOR 192
#define MOST 0x7fffffff
#define LEAST (-MOST - 1)

typedef struct
{
  int marks[KIT_DATA_BYTES / sizeof (int)];
} Notes;

#define LAST_MARK (KIT_DATA_BYTES / sizeof (int) - 1)

static bool has_failed;
static bool has_rules;
static KitObject boss;
static KitActor grunt;
static KitActor dart;
static KitActor idle;
static KitActor rider;

static void
expect (bool holds, int line)
{
  if (holds)
    return;
  kit_log ("yard.c:%d has failed", line);
  has_failed = true;
}

static bool
is_box (bool (*get) (int owner, KitBox *box), int owner, KitBox wanted)
{
  KitBox box = { 1, 1, 1, 1 };

  return get (owner, &box) == (wanted.x != 0 || wanted.width != 0) && memcmp (&box, &wanted, sizeof box) == 0;
}

static bool
is_text (const char *text, int length, const char *wanted)
{
  return length == (int) strlen (wanted) && memcmp (text, wanted, length + 1) == 0;
}

static bool
is_at (KitActor actor, int x, int y)
{
  return kit_x (actor) == x && kit_y (actor) == y;
}

static void
check_objects (void)
{
  KitObject gate = kit_find_object (GAME_OBJECT_GATE);
  KitObject point = kit_next_object (gate);
  KitObject way = kit_find_object (GAME_OBJECT_WAY);
  KitActor guard = kit_actor_of (kit_find_object (GAME_OBJECT_GUARD));
  int count = 0;

  for (KitObject object = kit_next_object (0); object != 0; object = kit_next_object (object))
    count++;
  EXPECT (count == 10 + (kit_find_object (GAME_OBJECT_EXTRA) != 0));
#ifdef KIT_DOS
  EXPECT (count == 11);
#elif defined KIT_AMIGA
  EXPECT (count == 10);
#endif
  EXPECT (kit_object_shape (gate) == KIT_RECTANGLE && kit_object_x (gate) == 120
          && kit_object_y (gate) == 53);
  EXPECT (is_box (kit_bounds, gate, (KitBox){ 105, 13, 30, 40 }) && kit_wake (gate) == 0);
  EXPECT (kit_is_named (point, GAME_OBJECT_GATE) && !kit_is_named (point, GAME_OBJECT_WAY));
  EXPECT (kit_object_shape (point) == KIT_POINT && kit_object_x (point) == 6 && kit_object_y (point) == -5);
  EXPECT (kit_object_x (kit_find_object (GAME_OBJECT_A_ERROR_E)) == 100005);
  EXPECT (kit_object_type (boss) == GAME_TYPE_GRUNT && kit_object_type (gate) == 0);
  EXPECT (kit_type (guard) == GAME_TYPE_PATROL && kit_property (guard, GAME_PROPERTY_PATH) == way);
  EXPECT (kit_object_shape (way) == KIT_POLYLINE && kit_point_count (way) == 3
          && kit_point_count (gate) == 0);
  EXPECT (kit_point_x (way, 1) == 345 && kit_point_y (way, 1) == -17 && kit_point_x (way, 2) == 285);
  EXPECT (kit_point_x (way, 3) == 0 && kit_point_y (way, -1) == 0);
  EXPECT (kit_is_named (KIT_HERO, GAME_OBJECT_ME) && kit_actor_of (kit_object_of (KIT_HERO)) == KIT_HERO);
  kit_remove (guard);
  EXPECT (kit_wake (kit_find_object (GAME_OBJECT_GUARD)) == 0 && kit_data (guard) == 0);
}

static void
check_properties (void)
{
  KitOwner level = kit_of_level (GAME_LEVEL_YARD);

  EXPECT (kit_property (level, GAME_PROPERTY_RECORD) == 2000000000);
  EXPECT (kit_property_fixed (level, GAME_PROPERTY_RECORD) == 32767 * KIT_ONE);
  EXPECT (kit_property (level, GAME_PROPERTY_FOE) == boss);
  EXPECT (kit_property (boss, GAME_PROPERTY_FOE) == kit_object_of (KIT_HERO));
  EXPECT (kit_property (boss, GAME_PROPERTY_SCORE) == 75 && kit_property (boss, GAME_PROPERTY_ANGER) == 2);
  EXPECT (kit_property (kit_find_object (GAME_OBJECT_STATUE), GAME_PROPERTY_SCORE) == 60);
  EXPECT (kit_property (kit_of_type (GAME_TYPE_GRUNT), GAME_PROPERTY_SCORE) == 50);
  EXPECT (kit_property (boss, GAME_PROPERTY_WEIGHT) == -1);
  EXPECT (kit_property_fixed (boss, GAME_PROPERTY_WEIGHT) == -7 * KIT_ONE / 4);
  EXPECT (kit_property (boss, GAME_PROPERTY_SHY) == 1 && kit_property (boss, GAME_PROPERTY_TINT) == 0x102030);
  EXPECT (kit_property (boss, GAME_PROPERTY_HEALTH_2) == -40000);
  EXPECT (kit_has_property (boss, GAME_PROPERTY_CRY) && !kit_has_property (boss, GAME_PROPERTY_GRIP));
  EXPECT (kit_property (KIT_HERO, GAME_PROPERTY_SPEED) == 100);
  EXPECT (!kit_set_property (KIT_HERO, GAME_PROPERTY_SPEED, 1)
          && !kit_set_property (boss, GAME_PROPERTY_HEALTH, 1));
  EXPECT (kit_set_property (KIT_HERO, GAME_PROPERTY_HEALTH, 5));
  kit_damage (KIT_HERO, 2);
  EXPECT (kit_property (KIT_HERO, GAME_PROPERTY_HEALTH) == 3);
  EXPECT (kit_property (kit_object_of (KIT_HERO), GAME_PROPERTY_HEALTH) == 1);
}

static void
check_tiles (void)
{
  EXPECT (kit_property (kit_of_tile (GAME_TILE_WALL), GAME_PROPERTY_SCORE) == 60);
  EXPECT (kit_property_fixed (kit_of_cell (20, 3), GAME_PROPERTY_GRIP) == KIT_ONE / 4);
  EXPECT (kit_of_cell (22, 3) == kit_of_cell (20, 3) && kit_of_cell (23, 3) == kit_of_tile (GAME_TILE_WALL));
  EXPECT (kit_of_cell (19, 3) == 0 && kit_of_cell (24, 3) == 0 && kit_of_cell (20, 4) == 0);
  kit_set_tile (20, 3, 0);
  kit_set_tile (21, 3, GAME_TILE_WALL);
  kit_set_tile (23, 3, 0);
  EXPECT (kit_of_cell (20, 3) == 0 && kit_of_cell (21, 3) == kit_of_tile (GAME_TILE_WALL));
  EXPECT (kit_of_cell (23, 3) == 0);
}

static void
check_names_and_sizes (void)
{
  char text[20];

  EXPECT (is_text (text, kit_property_text (boss, GAME_PROPERTY_CRY, text, sizeof text), "Grüße"));
  EXPECT (is_text (text, kit_property_text (boss, GAME_PROPERTY_CRY, text, 6), "Grü"));
  EXPECT (is_text (text, kit_property_text (boss, GAME_PROPERTY_GRIP, text, sizeof text), ""));
  EXPECT (is_text (text, kit_name (boss, text, sizeof text), "Boss") && kit_name (boss, 0, 0) == 0);
  EXPECT (is_text (text, kit_name (kit_of_level (GAME_LEVEL_2ND_CAVE), text, sizeof text), "2nd */ cavé"));
  EXPECT (is_text (text, kit_name (kit_of_type (GAME_TYPE_DART), text, sizeof text), "Dart"));
  EXPECT (is_text (text, kit_name (kit_of_tile (GAME_TILE_COIN), text, sizeof text), "coin"));
  EXPECT (is_box (kit_bounds, kit_of_level (GAME_LEVEL_YARD), (KitBox){ 0, 0, 960, 256 }));
  EXPECT (is_box (kit_bounds, kit_of_type (GAME_TYPE_DART), (KitBox){ 0, 0, 4, 16 }));
  EXPECT (is_box (kit_bounds, kit_of_tile (GAME_TILE_WALL), (KitBox){ 0, 0, 16, 16 }));
  EXPECT (is_box (kit_box, KIT_HERO, (KitBox){ 258, FLOOR - 14, 12, 14 }));
  EXPECT (is_box (kit_picture_box, KIT_HERO, (KitBox){ 256, FLOOR - 16, 16, 16 }));
}

static void
launch (KitActor body, int x, int y, int speed_x, int speed_y)
{
  EXPECT (kit_move (body, x, y) && kit_set_velocity (body, speed_x, speed_y));
}

static void
check_sliding (KitActor body)
{
  launch (body, 100, FLOOR, -3 * KIT_ONE / 2, 0);
  for (int i = 0; i < 4; i++)
    EXPECT (kit_move_and_slide (body) == 0);
  EXPECT (is_at (body, 94, FLOOR) && kit_velocity_x (body) == -3 * KIT_ONE / 2);
  kit_set_velocity (body, LEAST, KIT_ONE);
  EXPECT (kit_velocity_x (body) == -127 * KIT_ONE && kit_move_and_slide (body) == (KIT_LEFT | KIT_DOWN));
  EXPECT (is_at (body, 48 + 8, FLOOR) && kit_velocity_x (body) == 0 && kit_velocity_y (body) == 0);
  launch (body, 72, FLOOR, KIT_ONE, -100 * KIT_ONE);
  EXPECT (kit_move_and_slide (body) == KIT_UP && is_at (body, 73, 144 + 16)
          && kit_velocity_x (body) == KIT_ONE);
  launch (body, 900, 100, 100 * KIT_ONE, 0);
  EXPECT (kit_move_and_slide (body) == KIT_RIGHT && kit_x (body) == 960 - 8);
  launch (body, 60, FLOOR, -41 * KIT_ONE / 4, 2 * KIT_ONE);
  for (int i = 0; i < 8; i++)
    kit_move_freely (body);
  EXPECT (is_at (body, 60 - 82, FLOOR + 16));
}

/* Returns what it hit, and fails if that does not come in just that frame. */
static int
fall_for (KitActor body, int frames)
{
  while (--frames > 0)
    EXPECT (kit_move_and_fall (body, KIT_ONE, 8 * KIT_ONE) == 0);
  return kit_move_and_fall (body, KIT_ONE, 8 * KIT_ONE);
}

/* With a gravity of 1, a body falls n² / 2 pixels in n frames. */
static void
check_falling (KitActor body)
{
  launch (body, 100, FLOOR + 3, 0, 0);
  EXPECT (fall_for (body, 1) == KIT_DOWN && is_at (body, 100, FLOOR));
  launch (body, 120, 100, 0, 0);
  EXPECT (fall_for (body, 8) == 0 && kit_y (body) == 132 && !kit_is_on_ground (body));
  EXPECT (fall_for (body, 4) == KIT_DOWN && kit_y (body) == 160 && kit_velocity_y (body) == 0);
  launch (body, 120, FLOOR, 0, -10 * KIT_ONE);
  EXPECT (fall_for (body, 10) == 0 && kit_y (body) == FLOOR - 50);
  EXPECT (fall_for (body, 6) == KIT_DOWN && kit_y (body) == 160 && kit_is_on_ground (body));
  launch (body, 72, FLOOR, 0, -10 * KIT_ONE);
  EXPECT (fall_for (body, 5) == KIT_UP && kit_y (body) == 144 + 16 && kit_velocity_y (body) == 0);
  launch (body, 300, FLOOR, -127 * KIT_ONE, 0);
  EXPECT (fall_for (body, 1) == (KIT_LEFT | KIT_DOWN) && is_at (body, 224 + 8, FLOOR));
}

static void
check_slope (KitActor body)
{
  launch (body, 160, FLOOR, 2 * KIT_ONE, 0);
  for (int i = 1; i <= 28; i++)
    {
      EXPECT (!kit_is_at_edge (body, KIT_RIGHT) && fall_for (body, 1) == KIT_DOWN);
      EXPECT (i != 12 || is_at (body, 176 + 8, FLOOR - 9));
    }
  EXPECT (is_at (body, 224 - 8, FLOOR - 16) && kit_is_at_edge (body, KIT_RIGHT)
          && !kit_is_at_edge (body, KIT_LEFT));
  kit_set_velocity_x (body, -2 * KIT_ONE);
  for (int i = 0; i < 28; i++)
    EXPECT (fall_for (body, 1) == KIT_DOWN);
  EXPECT (is_at (body, 160, FLOOR));
}

static void
check_bodies (void)
{
  KitActor body = kit_spawn (1, GAME_SPRITE_BAT, 0, 0);

  check_sliding (body);
  check_falling (body);
  check_slope (body);
  EXPECT (kit_set_box (body, 6, 2) && !kit_set_box (body, 0, 2)
          && kit_animate (body, GAME_ANIMATION_BAT_FLY));
  EXPECT (is_box (kit_box, body, (KitBox){ 157, FLOOR - 2, 6, 2 }));
  EXPECT (kit_move_and_slide (KIT_HERO) == 0 && !kit_set_box (KIT_HERO, 1, 1));
  kit_remove (body);
  body = kit_spawn (1, GAME_SPRITE_BAT, 188, FLOOR - 2);
  EXPECT (fall_for (body, 1) == KIT_DOWN && is_at (body, 176 + 12, FLOOR - 13));
  kit_remove (body);
}

/* The crate stands on the floor, from 384 to 400. */
static void
check_crate (void)
{
  KitActor crate = kit_actor_of (kit_find_object (GAME_OBJECT_CRATE));
  KitActor body = kit_spawn (1, GAME_SPRITE_BAT, 0, 0);

  launch (body, 360, FLOOR, 60 * KIT_ONE, 0);
  EXPECT (kit_move_and_slide (body) == KIT_RIGHT && is_at (body, 384 - 8, FLOOR)
          && kit_velocity_x (body) == 0);
  EXPECT (crate != 0 && kit_solid_beside (body, KIT_RIGHT) == crate
          && kit_solid_beside (body, KIT_LEFT) == 0);
  launch (body, 420, FLOOR, -20 * KIT_ONE, 0);
  EXPECT (fall_for (body, 1) == (KIT_LEFT | KIT_DOWN) && is_at (body, 400 + 8, FLOOR));
  launch (body, 392, FLOOR - 16 - 30, 0, 0);
  EXPECT (fall_for (body, 8) == KIT_DOWN && is_at (body, 392, FLOOR - 16) && kit_is_on_ground (body));
  kit_set_velocity_x (body, -KIT_ONE);
  EXPECT (fall_for (body, 1) == KIT_DOWN && kit_is_at_edge (body, KIT_LEFT)
          && !kit_is_at_edge (body, KIT_RIGHT));
  kit_remove (crate);
  EXPECT (fall_for (body, 6) == KIT_DOWN && kit_y (body) == FLOOR);
  kit_remove (body);
}

static void
ride_lift (int frame)
{
  KitActor lift = kit_actor_of (kit_find_object (GAME_OBJECT_LIFT));

  if (frame == 2)
    rider = kit_spawn (1, GAME_SPRITE_BAT, kit_x (lift), kit_y (lift) - 16);
  EXPECT (fall_for (rider, 1) == KIT_DOWN && fall_for (rider, 1) == KIT_DOWN);
  EXPECT (is_at (rider, kit_x (lift), kit_y (lift) - 16) && kit_solid_beside (rider, KIT_DOWN) == lift);
  EXPECT (frame < YARD_FRAMES || kit_x (lift) == 310);
}

/* The second round has the slots of the first. */
static void
check_data (void)
{
  KitActor actors[64];

  KIT_DATA (KIT_HERO, Notes)->marks[0] = -1;
  for (int round = 0; round < 2; round++)
    {
      for (int i = 0; i < 64; i++)
        {
          Notes *notes = KIT_DATA (actors[i] = kit_spawn (1, KIT_INVISIBLE, 0, 0), Notes);

          EXPECT (notes->marks[0] == 0 && notes->marks[LAST_MARK] == 0);
          notes->marks[0] = notes->marks[LAST_MARK] = i + 1;
        }
      EXPECT (kit_spawn_type (GAME_TYPE_DART, 0, 0, 0, 0) == 0);
      for (int i = 0; i < 64; i++)
        {
          const Notes *notes = kit_data (actors[i]);

          EXPECT (notes->marks[0] == i + 1 && notes->marks[LAST_MARK] == i + 1);
          kit_remove (actors[i]);
        }
    }
}

static void
check_bad_number (int bad)
{
  char text[2] = "x";

  EXPECT (kit_spawn_type (bad, 0, 0, bad, bad) == 0 && kit_facing (bad) == 0 && kit_data (bad) == 0);
  EXPECT (is_box (kit_box, bad, (KitBox){ 0 }) && is_box (kit_picture_box, bad, (KitBox){ 0 }));
  EXPECT (is_box (kit_bounds, bad, (KitBox){ 0 }) && !kit_set_box (bad, 1, 1)
          && !kit_set_velocity (bad, 1, 1));
  EXPECT (kit_velocity_x (bad) == 0 && kit_move_and_slide (bad) == 0
          && kit_move_and_fall (bad, bad, bad) == 0);
  EXPECT (!kit_is_on_ground (bad) && !kit_is_at_edge (bad, KIT_LEFT) && !kit_is_at_edge (KIT_HERO, bad));
  EXPECT (kit_find_object (bad) == 0 && kit_object_of (bad) == 0 && kit_actor_of (bad) == 0
          && kit_wake (bad) == 0);
  EXPECT (kit_object_shape (bad) == 0 && kit_object_type (bad) == 0 && kit_object_x (bad) == 0);
  EXPECT (kit_point_count (bad) == 0 && kit_of_type (bad) == 0 && kit_of_tile (bad) == 0);
  EXPECT (bad == 0 || (kit_of_level (bad) == 0 && kit_of_cell (bad, 3) == 0 && kit_next_object (bad) == 0));
  EXPECT (kit_property (bad, GAME_PROPERTY_HEALTH) == 0 && kit_property_fixed (KIT_HERO, bad) == 0);
  EXPECT (!kit_has_property (boss, bad) && !kit_set_property (KIT_HERO, bad, 1) && !kit_is_named (bad, bad));
  EXPECT (is_text (text, kit_name (bad, text, sizeof text), ""));
  kit_move_freely (bad);
  kit_damage (bad, 1);
}

static void
start_moves (void)
{
  KitActor woken = kit_wake (boss);

  EXPECT (kit_object_of (woken) == boss && kit_actor_of (boss) == woken && is_at (woken, 900, FLOOR));
  KIT_DATA (woken, Notes)->marks[0] = 1;
  EXPECT (kit_set_property (woken, GAME_PROPERTY_ANGER, 7) == has_rules);
  EXPECT (kit_is_on_ground (KIT_HERO) && kit_set_velocity (KIT_HERO, -3 * KIT_ONE, -4 * KIT_ONE));
  EXPECT (kit_facing (KIT_HERO) == (has_rules ? KIT_RIGHT : KIT_DOWN));
  idle = kit_spawn (GAME_TYPE_GRUNT, GAME_SPRITE_BAT, 300, 100);
  EXPECT (kit_set_velocity (idle, KIT_ONE, 0) && kit_property (idle, GAME_PROPERTY_SCORE) == 50);
  EXPECT (kit_property (idle, GAME_PROPERTY_HEALTH) == (has_rules ? 3 : 0) && kit_object_of (idle) == 0);
  grunt = kit_spawn_type (GAME_TYPE_GRUNT, 350, FLOOR, -1, 0);
  dart = kit_spawn_type (GAME_TYPE_DART, 200, 80, 0, 0);
  EXPECT ((grunt != 0) == has_rules && (dart != 0) == has_rules);
  kit_damage (grunt, 1);
}

/* The hero's gravity is 700 pixels a second², which takes 14 pixels from a rise in a fifth of a second. */
static void
check_moves (void)
{
  KitActor woken = kit_actor_of (boss) == 0 ? kit_wake (boss) : 0;

  EXPECT (woken != 0 && KIT_DATA (woken, Notes)->marks[0] == 0 && KIT_DATA (KIT_HERO, Notes)->marks[0] == -1);
  EXPECT (kit_property (woken, GAME_PROPERTY_ANGER) == (has_rules ? 7 : 2));
  EXPECT (is_at (KIT_HERO, 264 - 30, FLOOR - (has_rules ? 40 - 14 : 40)) && is_at (idle, 300, 100));
  if (!has_rules)
    return;
  EXPECT (is_at (grunt, 340, FLOOR) && kit_facing (grunt) == KIT_LEFT && is_at (dart, 250, 80));
  EXPECT (kit_property (grunt, GAME_PROPERTY_HEALTH) == 2 && kit_property (grunt, GAME_PROPERTY_ANGER) == 12);
  EXPECT (kit_set_property (grunt, GAME_PROPERTY_MOVING, 0)
          && kit_set_velocity (dart, -KIT_ONE, 2 * KIT_ONE));
}

static void
check_stops (void)
{
  EXPECT (kit_x (KIT_HERO) == 264 - 30 && kit_velocity_x (KIT_HERO) == 0);
  if (!has_rules)
    return;
  EXPECT (is_at (dart, 248, 84) && kit_facing (dart) == KIT_DOWN);
  EXPECT (is_at (grunt, 340, FLOOR) && kit_property (grunt, GAME_PROPERTY_MOVING) == 0);
  EXPECT (kit_set_property (grunt, GAME_PROPERTY_HEALTH, 0));
}

static void
check_at_once (void)
{
  static const int bad_numbers[] = { 0, 30000, -30000, 0x10001, MOST, LEAST };

  has_rules = kit_property (kit_of_level (GAME_LEVEL_YARD), GAME_PROPERTY_HAS_RULES);
  boss = kit_find_object (GAME_OBJECT_BOSS);
  check_objects ();
  check_properties ();
  check_tiles ();
  check_names_and_sizes ();
  check_bodies ();
  if (has_rules)
    check_crate ();
  check_data ();
  for (unsigned i = 0; i < sizeof bad_numbers / sizeof *bad_numbers; i++)
    check_bad_number (bad_numbers[i]);
  start_moves ();
}

bool
play_yard (int frame)
{
  if (frame == 1)
    check_at_once ();
  else if (has_rules)
    ride_lift (frame);
  if (frame == 11)
    check_moves ();
  if (frame == 13)
    check_stops ();
  EXPECT (frame != YARD_FRAMES || !kit_exists (grunt));
  return !has_failed;
}
