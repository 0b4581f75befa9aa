/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bodies against cells of any size, compared with a reference that looks at every pixel. */
#include "core/engine/game/actors/body.h"
#include "tests/support/suite.h"

#include <glib.h>

#define MOST_CELLS 48
#define SOLID BL_COLLISION_SOLID
#define UP BL_COLLISION_SLOPE_UP
#define DOWN BL_COLLISION_SLOPE_DOWN

typedef struct
{
  BlPackCollision layout;
  guint16 cells[MOST_CELLS * MOST_CELLS];
  BlCollisionMap map;
} Ground;

static void
open_ground (Ground *ground)
{
  bl_collision_open (&ground->map, &ground->layout, (BlFar) ground->cells);
}

static void
draw_ground (Ground *ground, int cell_width, int cell_height, const char *text)
{
  static const char signs[] = "#-H/\\";
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);
  int columns = (int) strlen (rows[0]);

  ground->layout = (BlPackCollision){ .columns = columns,
                                      .rows = g_strv_length (rows),
                                      .cell_width = cell_width,
                                      .cell_height = cell_height,
                                      .longest_slope = 4 };
  for (int i = 0; i < columns * ground->layout.rows; i++)
    {
      const char *sign = strchr (signs, rows[i / columns][i % columns]);

      ground->cells[i] = sign == NULL ? 0 : SOLID << (sign - signs);
    }
  open_ground (ground);
}

static BlBody
make_body (int x, int y, int width, int height)
{
  return (BlBody){ .x = x, .y = y, .width = width, .height = height };
}

#define assert_foot(body, foot_x, foot_y)                                                                    \
  ck_assert_msg ((body).x == (foot_x) && (body).y == (foot_y), "the foot is at %d, %d, and not at %d, %d",   \
                 (body).x, (body).y, foot_x, foot_y)

/* The reference. */

static guint16
flags_at (const Ground *ground, int x, int y)
{
  const BlPackCollision *layout = &ground->layout;

  if (x < 0 || x >= layout->columns * layout->cell_width || y >= layout->rows * layout->cell_height)
    return 0;
  if (y < 0)
    return ground->cells[x / layout->cell_width] & SOLID;
  return ground->cells[y / layout->cell_height * layout->columns + x / layout->cell_width];
}

static gboolean
is_slope_pixel (const Ground *ground, int x, int y)
{
  int height = ground->layout.cell_height;
  int width = ground->layout.cell_width;
  guint16 slope = flags_at (ground, x, y) & (UP | DOWN);
  int left = x;
  int right = x;

  if (slope == 0)
    return FALSE;
  while (flags_at (ground, left - 1, y) & slope)
    left--;
  while (flags_at (ground, right + 1, y) & slope)
    right++;
  if (right - left >= ground->layout.longest_slope * width)
    {
      left = x / width * width;
      right = left + width - 1;
    }
  return y % height >= (slope == UP ? right - x : x - left) * height / (right - left + 1);
}

/* Returns the lowest row of pixels in the column `x` that is above the slopes between it and the foot. */
static int
find_row_above_hill (const Ground *ground, BlBody body, int x)
{
  int width = ground->layout.cell_width;
  int y = body.y - 1;

  for (int column = body.x / width; column != x / width; column += x > body.x ? 1 : -1)
    if (flags_at (ground, column * width, y) & (x > body.x ? UP : DOWN))
      y -= y % ground->layout.cell_height + 1;
  return y;
}

static gboolean
is_free (const Ground *ground, BlBody body, gboolean is_side_view)
{
  BlBox box = bl_body_box (&body);

  if (box.left < 0 || box.right >= ground->map.width
      || (!is_side_view && (box.top < 0 || box.bottom >= ground->map.height)))
    return FALSE;
  for (int x = box.left; x <= box.right; x++)
    for (int y = box.top; y <= box.bottom; y++)
      if (flags_at (ground, x, y) & SOLID)
        {
          int open = is_side_view ? find_row_above_hill (ground, body, x) : y;

          if (y <= open || flags_at (ground, x, open) & SOLID)
            return FALSE;
        }
      else if (is_side_view && x == body.x && is_slope_pixel (ground, x, y))
        return FALSE;
  return TRUE;
}

static gboolean
try_move (const Ground *ground, BlBody *body, int across, int down, gboolean is_side_view)
{
  BlBody moved = make_body (body->x + across, body->y + down, body->width, body->height);

  if (!is_free (ground, moved, is_side_view))
    return FALSE;
  *body = moved;
  return TRUE;
}

static gboolean
is_on_ledge (const Ground *ground, BlBody body)
{
  if (body.y % ground->layout.cell_height != 0 || flags_at (ground, body.x, body.y) & (UP | DOWN))
    return FALSE;
  for (int x = bl_body_box (&body).left; x <= bl_body_box (&body).right; x++)
    if (flags_at (ground, x, body.y) & BL_COLLISION_ONE_WAY
        || flags_at (ground, x, body.y) & ~flags_at (ground, x, body.y - 1) & BL_COLLISION_LADDER)
      return TRUE;
  return FALSE;
}

static gboolean
sink_a_pixel (const Ground *ground, BlBody *body, gboolean ledges)
{
  return !(ledges && is_on_ledge (ground, *body)) && try_move (ground, body, 0, 1, TRUE);
}

static gboolean
walk_a_pixel (const Ground *ground, BlBody *body, int direction, gboolean is_grounded)
{
  int most = MAX (2, (ground->layout.cell_height - 1) / ground->layout.cell_width + 1);
  gboolean follows = is_grounded && flags_at (ground, body->x, body->y) & (UP | DOWN);
  int lift = 0;
  int drop = 0;

  while (is_slope_pixel (ground, body->x + direction, body->y - 1 - lift))
    lift++;
  if (lift > most || !try_move (ground, body, direction, -lift, TRUE))
    return FALSE;
  while (follows && lift == 0 && drop <= most && sink_a_pixel (ground, body, TRUE))
    drop++;
  if (drop > most)
    body->y -= drop;
  return TRUE;
}

/* Hills, and then cells of every kind anywhere. Every fourth level has no slopes. */
static void
make_rough_ground (Ground *ground, GRand *random, gboolean has_slopes)
{
  static const guint16 sides[] = { 1, 2, 2, 3, 4, 4, 5, 8, 8, 12, 16, 16 };
  static const guint16 kinds[] = { SOLID, SOLID, BL_COLLISION_ONE_WAY, BL_COLLISION_LADDER, UP, DOWN };
  int width = sides[g_rand_int_range (random, 0, G_N_ELEMENTS (sides))];
  int height = g_rand_boolean (random) ? width : sides[g_rand_int_range (random, 0, G_N_ELEMENTS (sides))];
  int columns = CLAMP (160 / width, 16, MOST_CELLS);
  int rows = CLAMP (96 / height, 8, MOST_CELLS);

  *ground = (Ground){ { .columns = columns,
                        .rows = rows,
                        .cell_width = width,
                        .cell_height = height,
                        .longest_slope = g_rand_boolean (random) ? 4 : 1 } };
  for (int column = 0, top = rows - 2; column < columns;)
    {
      int rise = g_rand_int_range (random, top < rows - 1 ? -1 : 0, top > 0 ? 2 : 1);
      int end = column + g_rand_int_range (random, 1, 4);

      top -= rise > 0;
      for (; column < MIN (end, columns); column++)
        for (int row = top; row < rows; row++)
          ground->cells[row * columns + column] = row > top || rise == 0 || !has_slopes ? SOLID
                                                  : rise > 0                            ? UP
                                                                                        : DOWN;
      top += rise < 0;
    }
  for (int left = g_rand_int_range (random, 0, 40); left > 0; left--)
    ground->cells[g_rand_int_range (random, 0, columns * rows)] =
        left % 5 == 0 ? 0 : kinds[g_rand_int_range (random, 0, has_slopes ? 6 : 4)];
  open_ground (ground);
}

typedef enum
{
  MOVE_WALK,
  MOVE_FLY,
  MOVE_MARCH,
  MOVE_RISE,
  MOVE_SINK,
  MOVE_DROP,
  MOVE_SLIDE_X,
  MOVE_SLIDE_Y,
} Move;

static gboolean
move_a_pixel (const Ground *ground, BlBody *body, Move move, int direction)
{
  switch (move)
    {
    case MOVE_RISE:
      return try_move (ground, body, 0, -1, TRUE);
    case MOVE_SINK:
    case MOVE_DROP:
      return sink_a_pixel (ground, body, move == MOVE_SINK);
    case MOVE_SLIDE_X:
      return try_move (ground, body, direction, 0, FALSE);
    case MOVE_SLIDE_Y:
      return try_move (ground, body, 0, direction, FALSE);
    default:
      return walk_a_pixel (ground, body, direction, move != MOVE_FLY);
    }
}

/* Returns whether it went all the way. */
static gboolean
move_at_once (const BlCollisionMap *map, BlBody *body, Move move, int pixels)
{
  int before = body->y;

  switch (move)
    {
    case MOVE_MARCH:
      return bl_body_march (body, map, pixels, false) == BL_MARCH_DONE;
    case MOVE_RISE:
      return bl_body_rise (body, map, ABS (pixels));
    case MOVE_SINK:
    case MOVE_DROP:
      bl_body_sink (body, map, ABS (pixels), move == MOVE_SINK);
      return body->y - before == ABS (pixels);
    case MOVE_SLIDE_X:
      return bl_body_slide_x (body, map, pixels);
    case MOVE_SLIDE_Y:
      return bl_body_slide_y (body, map, pixels);
    default:
      return bl_body_walk (body, map, pixels, move == MOVE_WALK);
    }
}

static BlBody
place_anywhere (const Ground *ground, GRand *random, gboolean is_side_view)
{
  BlBody body = make_body (g_rand_int_range (random, -5, ground->map.width + 5),
                           g_rand_int_range (random, -5, ground->map.height), 0, 0);

  body.width = g_rand_int_range (random, 1, MIN (ground->map.width / 4, 26));
  body.height = g_rand_int_range (random, 1, MIN (ground->map.height / 4, 26));
  bl_body_unstick (&body, &ground->map, is_side_view);
  return body;
}

static void
check_move (const Ground *ground, BlBody *body, Move move, int pixels)
{
  BlBody before = *body;
  BlBody right = *body;
  BlBody sunk = *body;
  gboolean is_supported = move < MOVE_SLIDE_X && !sink_a_pixel (ground, &sunk, TRUE);
  gboolean is_whole = move != MOVE_MARCH || is_supported;

  if (move < MOVE_SLIDE_X && bl_body_is_supported (body, &ground->map, true) != is_supported)
    ck_abort_msg ("support is wrong for %d×%d at %d, %d", body->width, body->height, body->x, body->y);
  for (int i = 0; i < ABS (pixels) && is_whole; i++)
    is_whole = move_a_pixel (ground, &right, move, pixels < 0 ? -1 : 1);
  if (move_at_once (&ground->map, body, move, pixels) != is_whole || body->x != right.x || body->y != right.y)
    ck_abort_msg ("move %d by %d took %d×%d from %d, %d to %d, %d and not %d, %d, in cells of %d×%d", move,
                  pixels, body->width, body->height, before.x, before.y, body->x, body->y, right.x, right.y,
                  ground->map.cell_width, ground->map.cell_height);
}

/* A push of 1000 pixels a second is 20 a step. */
START_TEST (every_move_ends_where_the_reference_ends)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  int moves = 0;

  for (int level = 0; level < 40; level++)
    {
      Ground ground;
      gboolean is_side_view = level % 8 != 1;

      make_rough_ground (&ground, random, level % 4 != 0);
      for (int bodies = 0; bodies < 6; bodies++)
        {
          BlBody body = place_anywhere (&ground, random, is_side_view);

          for (int i = 0; i < 60 && is_free (&ground, body, is_side_view) && body.y <= ground.map.height;
               i++, moves++)
            {
              int most = g_rand_boolean (random) ? 3 : 24;
              Move move = is_side_view ? g_rand_int_range (random, 0, MOVE_SLIDE_X) : MOVE_SLIDE_X + i % 2;

              check_move (&ground, &body, move, g_rand_int_range (random, -most, most + 1));
            }
        }
    }
  ck_assert_int_gt (moves, 40 * 6 * 50);
}
END_TEST

START_TEST (a_body_is_put_at_the_nearest_free_place)
{
  /* Where it is put, and where it gets to. */
  static const int places[][4] = {
    { 24, 40, 26, 40 }, { 72, 40, 70, 40 }, { 48, 68, 48, 64 }, { 23, 67, 26, 64 },
    { 48, 27, 48, 30 }, { 73, 28, 70, 30 }, { 12, 40, 26, 40 }, { 48, 40, 48, 40 },
  };
  Ground ground;
  BlBody body = make_body (places[_i / 2][0], places[_i / 2][1], 20, 14);

  draw_ground (&ground, 16, 16, "######\n#....#\n#....#\n#....#\n######");
  bl_body_unstick (&body, &ground.map, _i % 2);
  assert_foot (body, places[_i / 2][2], places[_i / 2][3]);
}
END_TEST

START_TEST (a_body_that_a_wall_closes_on_can_leave_it)
{
  Ground ground;
  BlBody body = make_body (28, 48, 12, 14);

  draw_ground (&ground, 16, 16, "....\n....\n..#.\n####");
  ck_assert (!bl_body_walk (&body, &ground.map, 20, true));
  ck_assert_int_lt (body.x, 32);
  body.x = 28;
  ck_assert (bl_body_rise (&body, &ground.map, 5));
  ck_assert (bl_body_walk (&body, &ground.map, -3, false));
  assert_foot (body, 25, 43);
}
END_TEST

START_TEST (slope_cells_side_by_side_are_one_gentle_slope)
{
  int cells = 1 + _i;
  g_autofree char *text = g_strdup_printf ("%.*s\n.%.*s#%.*s.\n%.*s", 2 * cells + 3, "...........", cells,
                                           "////", cells, "\\\\\\\\", 2 * cells + 3, "###########");
  Ground ground;
  BlBody body = make_body (6, 32, 12, 14);

  draw_ground (&ground, 16, 16, text);
  for (int direction = 1; direction >= -1; direction -= 2)
    while (bl_body_march (&body, &ground.map, direction, true) == BL_MARCH_DONE)
      {
        int from_plateau = MAX (16 * (cells + 1) - 1 - body.x, body.x - 16 * (cells + 2));

        ck_assert_int_eq (body.y, 16 + CLAMP (from_plateau / cells, 0, 16));
        ck_assert (direction > 0 || body.x < ground.map.width - 6);
      }
  assert_foot (body, 6, 32);
}
END_TEST

/* The walker goes over the hill to the cliff at the top of a ramp, and back to the end of the platform. */
START_TEST (a_walker_stops_at_edges_and_not_at_slopes)
{
  static const int sides[][2] = { { 16, 16 }, { 8, 8 }, { 12, 5 }, { 4, 16 }, { 2, 2 }, { 1, 1 } };
  static const int speeds[] = { 1, 3, 20 };
  int width = sides[_i / 3][0];
  int height = sides[_i / 3][1];
  int speed = speeds[_i % 3];
  Ground ground;
  BlBody body = make_body (10 * width, 3 * height, 8, 2);
  BlMarch result;

  draw_ground (&ground, width, height,
               "..........................................\n"
               "................./#\\............../.......\n"
               "...............//###\\\\.........../#.......\n"
               "..---#H############################.......");
  while ((result = bl_body_march (&body, &ground.map, speed, true)) == BL_MARCH_DONE)
    ck_assert (bl_body_is_supported (&body, &ground.map, true));
  ck_assert_int_eq (result, BL_MARCH_AT_EDGE);
  ck_assert_int_eq (bl_body_box (&body).right, 35 * width - 1);
  while ((result = bl_body_march (&body, &ground.map, -speed, true)) == BL_MARCH_DONE)
    ck_assert (bl_body_is_supported (&body, &ground.map, true));
  ck_assert_int_eq (result, BL_MARCH_AT_EDGE);
  assert_foot (body, 2 * width + 4, 3 * height);
}
END_TEST

/* The side of a ladder is no ground. */
START_TEST (a_walker_stops_at_walls_and_falls_off_edges)
{
  Ground ground;
  BlBody body = make_body (40, 32, 12, 20);
  BlMarch result;

  draw_ground (&ground, 16, 16, "....#\nH....\nH####");
  while ((result = bl_body_march (&body, &ground.map, 1, _i)) == BL_MARCH_DONE)
    continue;
  ck_assert_int_eq (result, BL_MARCH_AT_WALL);
  assert_foot (body, 58, 32);
  while ((result = bl_body_march (&body, &ground.map, -1, _i)) == BL_MARCH_DONE)
    continue;
  ck_assert_int_eq (result, _i ? BL_MARCH_AT_EDGE : BL_MARCH_IN_AIR);
  assert_foot (body, _i ? 22 : 10, 32);
  body.is_carried = true;
  ck_assert_int_eq (bl_body_march (&body, &ground.map, -1, _i), BL_MARCH_DONE);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_move_ends_where_the_reference_ends, 0, 10);
  tcase_add_loop_test (tests, a_body_is_put_at_the_nearest_free_place, 0, 16);
  tcase_add_test (tests, a_body_that_a_wall_closes_on_can_leave_it);
  tcase_add_loop_test (tests, slope_cells_side_by_side_are_one_gentle_slope, 0, 4);
  tcase_add_loop_test (tests, a_walker_stops_at_edges_and_not_at_slopes, 0, 18);
  tcase_add_loop_test (tests, a_walker_stops_at_walls_and_falls_off_edges, 0, 2);
}
