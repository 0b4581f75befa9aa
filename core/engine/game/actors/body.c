/* SPDX-License-Identifier: MIT-0 */
/* Seen from the side, a body moves a pixel at a time between places where it fits (see `fits`). All else here
 * only skips the tests whose answer cannot have changed. */
#include "core/engine/game/actors/body.h"

#define OBSTACLES (BL_COLLISION_SOLID | BL_COLLISION_SLOPE)
#define FLOORS (OBSTACLES | BL_COLLISION_ONE_WAY)

/* Whether the engine itself can have a body that is seen from the side. */
#define HAS_FALLERS (BL_HAS (PLATFORMER) || BL_HAS (RULES))

/* A body that is stuck deeper than this looks for a way out only along the axes, which is quicker. */
#define DIAGONAL_REACH 32

/* Returns the flags in a rectangle. Above the level, the walls of its first row go on. */
static BL_NOINLINE uint16_t
flags_in (const BlCollisionMap *map, int32_t left, int32_t top, int32_t right, int32_t bottom)
{
  uint16_t flags = bl_collision_under (map, &(BlBox){ left, top, right, bottom < 0 ? 0 : bottom });

  return bottom < 0 ? flags & BL_COLLISION_SOLID : flags;
}

static inline bool
is_in_slope (const BlCollisionMap *map, int32_t x, int32_t y)
{
  return y >= bl_collision_slope_top (map, x, y);
}

/* Follows the slopes that rise from the foot's column to one side of the box. What is solid below their top
 * is their hill, and no wall, if there is open air above it. Rows count from the box's first. */
static BL_NOINLINE bool
is_side_free (const BlCollisionMap *map, const BlCellRange *cells, uint16_t column, uint16_t uphill)
{
  int16_t stride = uphill == BL_COLLISION_SLOPE_UP ? 2 : -2;
  int16_t columns = stride > 0 ? cells->right - column : column - cells->left;
  int16_t row_bytes = 2 * map->columns;
  int16_t last_row = cells->bottom - cells->top;
  int16_t open_row = last_row;
  BlFar first = bl_collision_cell (map, column, cells->top);
  BlFar open = first + bl_multiply (row_bytes, last_row);
  uint16_t blocks_head = OBSTACLES;

  BL_TALLY (SLOPE, 1);
  for (; columns >= 0; columns--, first += stride, open += stride, blocks_head = BL_COLLISION_SOLID)
    {
      uint16_t above_hill = bl_far_read16 (open);
      BlFar cell = first;

      for (int16_t row = 0; row <= last_row; row++, cell += row_bytes)
        if (bl_far_read16 (cell) & (row < open_row ? blocks_head : above_hill & BL_COLLISION_SOLID))
          return false;
      /* The level's first row stands for all above it. */
      if ((above_hill & uphill) && --open_row + cells->top >= 0)
        open -= row_bytes;
    }
  return true;
}

static inline bool
is_between_sides (const BlCollisionMap *map, const BlBox *box)
{
  return box->left >= 0 && box->right < map->width;
}

/* Returns whether the body can be where it is: its middle column is clear of all ground, and the rest of its
 * box of all walls. The caller keeps the foot from sinking into a slope. */
static BL_NOINLINE bool
fits (const BlBody *body, const BlCollisionMap *map)
{
  BlBox box = bl_body_box (body);
  uint16_t flags = flags_in (map, box.left, box.top, box.right, box.bottom);

  BL_TALLY (BODY_TEST, 1);
  if (!is_between_sides (map, &box))
    return false;
  if (!(flags & BL_COLLISION_SLOPE))
    return !(flags & BL_COLLISION_SOLID);

  /* A taller body would have met the slope's underside with its head. */
  if (body->height == 1 && is_in_slope (map, body->x, box.top))
    return false;

  BlCellRange cells;
  uint16_t column = bl_collision_column (map, body->x);

  bl_collision_find_cells (map, &box, &cells);
  return is_side_free (map, &cells, column, BL_COLLISION_SLOPE_UP)
         && is_side_free (map, &cells, column, BL_COLLISION_SLOPE_DOWN);
}

void
bl_body_put (BlBody *body, int32_t x, int32_t y)
{
  body->x = x;
  body->y = y;
  bl_body_mark_previous (body);
  body->speed_x = body->speed_y = 0;
  body->fraction_x = body->fraction_y = BL_HALF_PIXEL;
  body->is_carried = false;
}

/* Moves the body there if it is free. This and the next two are inline, so that a program in which nothing is
 * seen from the side drops the code for slopes. */
static inline __attribute__ ((always_inline)) bool
try_place (BlBody *body, const BlCollisionMap *map, int32_t x, int32_t y, bool is_side_view)
{
  body->x = x;
  body->y = y;
  if (y < (is_side_view ? 0 : body->height) || y > map->height)
    return false;
  if (is_side_view)
    return !is_in_slope (map, x, y - 1) && fits (body, map);

  BlBox box = bl_body_box (body);

  return is_between_sides (map, &box) && !(bl_collision_under (map, &box) & BL_COLLISION_SOLID);
}

/* Tries the places that are `distance` away, going sideways only as far as lines the box up with a cell. */
static inline __attribute__ ((always_inline)) bool
try_places_round (BlBody *body, const BlCollisionMap *map, int32_t x, int32_t y, int32_t distance,
                  bool is_side_view)
{
  for (int32_t up = distance; up >= 0; up = distance > DIAGONAL_REACH && up != 0 ? 0 : up - 1)
    for (int16_t way = 0; way < 4; way++)
      {
        int32_t to = way & 1 ? x - (distance - up) : x + (distance - up);

        if ((to == x
             || bl_collision_inset_x (map, to - (body->width >> 1) + (way & 1 ? body->width : 0)) == 0)
            && try_place (body, map, to, way & 2 ? y + up : y - up, is_side_view))
          return true;
      }
  return false;
}

static inline __attribute__ ((always_inline)) void
unstick (BlBody *body, const BlCollisionMap *map, bool is_side_view)
{
  uint16_t left_of_foot = body->width >> 1;
  int32_t x = bl_clamp (body->x, left_of_foot, map->width - (body->width - left_of_foot));
  int32_t y = bl_clamp (body->y, is_side_view ? 0 : body->height, map->height);
  int32_t distance = 0;

  /* A body whose foot is a little way in the ground was meant to stand on it, however near its side is. */
  for (int32_t lifted = y; lifted > 0 && y - lifted <= body->height + map->cell_height; lifted--)
    if (!(bl_collision_at (map, x, lifted - 1) & BL_COLLISION_SOLID)
        && !(is_side_view && is_in_slope (map, x, lifted - 1)))
      {
        y = lifted;
        break;
      }
  while (!try_places_round (body, map, x, y, distance, is_side_view))
    if (++distance > map->width && distance > map->height)
      {
        body->x = x;
        body->y = y;
        break;
      }
  bl_body_mark_previous (body);
}

BL_COLD void
bl_body_unstick (BlBody *body, const BlCollisionMap *map, bool is_side_view)
{
  unstick (body, map, HAS_FALLERS && is_side_view);
}

BL_COLD void
bl_body_unstick_from_side (BlBody *body, const BlCollisionMap *map)
{
  if (HAS_FALLERS)
    bl_body_unstick (body, map, true);
  else
    unstick (body, map, true);
}

/* Moves all the way if nothing solid lies in the strip that the leading edge sweeps, or else not at all. */
static bool
sweep_x (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  BlBox way = bl_body_box (body);

  BL_TALLY (BODY_TEST, 1);
  if (pixels > 0)
    {
      way.left = way.right + 1;
      way.right += pixels;
    }
  else
    {
      way.right = way.left - 1;
      way.left += pixels;
    }
  if (way.left < 0 || way.right >= map->width || (bl_collision_under (map, &way) & BL_COLLISION_SOLID))
    return false;
  body->x += pixels;
  return true;
}

static bool
sweep_y (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  BlBox way = bl_body_box (body);

  BL_TALLY (BODY_TEST, 1);
  if (pixels > 0)
    {
      way.top = way.bottom + 1;
      way.bottom += pixels;
    }
  else
    {
      way.bottom = way.top - 1;
      way.top += pixels;
    }
  if (way.top < 0 || way.bottom >= map->height || (bl_collision_under (map, &way) & BL_COLLISION_SOLID))
    return false;
  body->y += pixels;
  return true;
}

/* If the whole way is not free, the body goes as far as it can, a pixel at a time. */
static inline bool
slide (BlBody *body, const BlCollisionMap *map, int16_t pixels,
       bool (*sweep) (BlBody *body, const BlCollisionMap *map, int16_t pixels))
{
  int16_t direction = pixels > 0 ? 1 : -1;

  if (pixels == 0 || sweep (body, map, pixels))
    return true;
  while (pixels != direction && sweep (body, map, direction))
    pixels -= direction;
  return false;
}

BL_NOINLINE bool
bl_body_slide_x (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  return slide (body, map, pixels, sweep_x);
}

BL_NOINLINE bool
bl_body_slide_y (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  return slide (body, map, pixels, sweep_y);
}

/* Returns whether the body cannot move a pixel up or down. One that cells have closed on is stopped only by a
 * further wall, so that it can get out. */
static BL_NOINLINE bool
is_blocked (const BlBody *body, const BlCollisionMap *map, int16_t down)
{
  BlBody moved = *body;
  BlBox box = bl_body_box (body);
  int32_t row = down > 0 ? box.bottom + 1 : box.top - 1;

  BL_TALLY (BODY_TEST, 1);
  moved.y += down;
  return !fits (&moved, map)
         && ((flags_in (map, box.left, row, box.right, row) & BL_COLLISION_SOLID) || fits (body, map));
}

/* Returns whether a cell has one of the flags, or is the top of a ladder. */
static BL_NOINLINE bool
is_floor (const BlCollisionMap *map, int32_t x, int32_t y, uint16_t floors)
{
  uint16_t flags = bl_collision_at (map, x, y);

  return (flags & floors)
         || ((flags & BL_COLLISION_LADDER)
             && !(bl_collision_at (map, x, y - map->cell_height) & BL_COLLISION_LADDER));
}

/* The foot must be in a cell's first row. */
static bool
is_on_ledge (const BlBody *body, const BlCollisionMap *map)
{
  BlBox box = bl_body_box (body);

  BL_TALLY (BODY_TEST, 1);
  for (int32_t x = box.left - bl_collision_inset_x (map, box.left); x <= box.right; x += map->cell_width)
    if (is_floor (map, x, body->y, BL_COLLISION_ONE_WAY))
      return true;
  return false;
}

/* Returns 0 if a cell supports the body, or else some pixels that it can surely sink. */
static BL_NOINLINE uint16_t
measure_drop (const BlBody *body, const BlCollisionMap *map, bool ledges)
{
  uint16_t below = bl_collision_at (map, body->x, body->y);
  int32_t to_slope = 0;

  BL_TALLY (BODY_TEST, 1);
  if ((below & BL_COLLISION_SOLID)
      || ((below & BL_COLLISION_SLOPE)
          && (to_slope = bl_collision_slope_top (map, body->x, body->y) - body->y) <= 0))
    return 0;

  uint16_t inset = bl_collision_inset_y (map, body->y);

  if (inset == 0 && ((ledges && to_slope == 0 && is_on_ledge (body, map)) || is_blocked (body, map, 1)))
    return 0;
  return to_slope != 0 ? to_slope : body->y < 0 ? 1 : map->cell_height - inset;
}

BL_NOINLINE bool
bl_body_is_supported (const BlBody *body, const BlCollisionMap *map, bool ledges)
{
  return body->is_carried || measure_drop (body, map, ledges) == 0;
}

BL_COLD void
bl_body_mount_ledge (BlBody *body, const BlCollisionMap *map)
{
  BlBody lifted = *body;
  uint16_t inset = bl_collision_inset_y (map, body->y);

  lifted.y -= inset;
  if (inset != 0 && inset <= BL_PLACING_SLACK && measure_drop (body, map, true) != 0
      && is_on_ledge (&lifted, map) && fits (&lifted, map))
    body->y = body->previous_y = lifted.y;
}

BL_NOINLINE void
bl_body_sink (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool ledges)
{
  for (int16_t drop; pixels > 0 && (drop = measure_drop (body, map, ledges)) != 0; pixels -= drop)
    body->y += drop < pixels ? drop : pixels;
}

/* Returns how far the body can rise before its first or its last row is in another cell. */
static BL_NOINLINE uint16_t
measure_headroom (const BlBody *body, const BlCollisionMap *map)
{
  uint16_t head = bl_collision_inset_y (map, body->y - body->height);
  uint16_t foot = bl_collision_inset_y (map, body->y - 1);

  BL_TALLY (BODY_TEST, 1);
  return head < foot ? head : foot;
}

BL_NOINLINE bool
bl_body_rise (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  for (int16_t room; pixels > 0; pixels -= room)
    {
      room = measure_headroom (body, map);
      if (room == 0)
        {
          if (is_blocked (body, map, -1))
            return false;
          room = 1;
        }
      body->y -= room < pixels ? room : pixels;
    }
  return true;
}

BL_NOINLINE bool
bl_body_fall (BlBody *body, const BlCollisionMap *map, int32_t gravity, int32_t max_speed)
{
  int32_t before = body->speed_y;

  BL_TALLY (BODY_TEST, 1);
  body->speed_y += gravity;
  if (body->speed_y > max_speed)
    body->speed_y = max_speed;

  /* The mean of both speeds puts the body exactly on the parabola. */
  int16_t pixels = bl_advance (&body->fraction_y, (before + body->speed_y) >> 1);

  if (pixels > 0)
    bl_body_sink (body, map, pixels, true);
  else if (!bl_body_rise (body, map, -pixels))
    {
      body->speed_y = 0;
      return false;
    }
  return true;
}

/* Keeps the foot on a slope that drops away, so that the body walks down it instead of hopping. */
static inline void
follow_ground (BlBody *body, const BlCollisionMap *map)
{
  int32_t before = body->y;

  bl_body_sink (body, map, map->max_step + 1, true);
  if (body->y - before > map->max_step)
    body->y = before;
}

static inline int32_t
find_leading_edge (const BlBody *body, int16_t direction)
{
  return body->x + bl_body_reach (body, direction);
}

/* Moves a pixel left or right, and lifts the foot out of a slope. A slope's high end is a wall. */
static BL_NOINLINE bool
step_across (BlBody *body, const BlCollisionMap *map, int16_t direction, bool is_grounded)
{
  int32_t x = body->x;
  int32_t y = body->y;
  int32_t lifted = y;
  int32_t top;

  BL_TALLY (PIXEL_STEP, 1);
  while ((top = bl_collision_slope_top (map, x + direction, lifted - 1)) < lifted)
    if (y - (lifted = top) > map->max_step)
      return false;

  bool enters_cell = bl_collision_inset_x (map, x + (direction > 0)) == 0
                     || bl_collision_inset_x (map, find_leading_edge (body, direction) + (direction > 0)) == 0
                     || (lifted != y && y - lifted > measure_headroom (body, map));

  body->x += direction;
  body->y = lifted;
  if (enters_cell && !fits (body, map))
    {
      body->x = x;
      body->y = y;
      return false;
    }
  if (!is_grounded || lifted != y || top == y || !(bl_collision_at (map, x, y) & BL_COLLISION_SLOPE))
    return true;
  if (top - y <= map->max_step)
    body->y = top;
  else
    follow_ground (body, map);
  return true;
}

/* Returns whether the leading edge meets no wall on the way, and the middle of the box no slope. */
static inline bool
has_clear_way (const BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  int32_t edge = find_leading_edge (body, pixels);
  int32_t top = body->y - body->height;
  int16_t left = pixels < 0 ? pixels : 0;
  int16_t right = pixels - left;

  return (uint32_t) (edge + pixels) < (uint32_t) map->width
         && !(flags_in (map, body->x + left, top, body->x + right, body->y) & BL_COLLISION_SLOPE)
         && !(flags_in (map, edge + (pixels < 0 ? pixels : 1), top, edge + (pixels < 0 ? -1 : pixels),
                        body->y - 1)
              & BL_COLLISION_SOLID);
}

BL_NOINLINE bool
bl_body_walk (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool is_grounded)
{
  int16_t direction = pixels > 0 ? 1 : -1;

  BL_TALLY (BODY_TEST, 1);
  if (pixels == 0 || (is_grounded && bl_body_has_flat_way (body, map, pixels))
      || has_clear_way (body, map, pixels))
    {
      body->x += pixels;
      return true;
    }
  for (; pixels != 0; pixels -= direction)
    if (!step_across (body, map, direction, is_grounded))
      return false;
  return true;
}

BL_NOINLINE bool
bl_body_is_at_edge (const BlBody *body, const BlCollisionMap *map, int16_t direction)
{
  int32_t ahead = find_leading_edge (body, direction) + (direction < 0 ? -1 : 1);

  BL_TALLY (BODY_TEST, 1);
  if (body->is_carried || (uint32_t) ahead >= (uint32_t) map->width
      || (uint32_t) body->x >= (uint32_t) map->width || is_floor (map, ahead, body->y, FLOORS))
    return false;

  /* Going downhill, the ground ahead is a row lower after each slope. */
  uint16_t downhill = direction < 0 ? BL_COLLISION_SLOPE_UP : BL_COLLISION_SLOPE_DOWN;
  int16_t stride = direction < 0 ? -map->cell_width : map->cell_width;
  int32_t last = ahead - bl_collision_inset_x (map, ahead);
  int32_t y = body->y;

  for (int32_t x = body->x - bl_collision_inset_x (map, body->x); x != last;)
    {
      bool descends = (bl_collision_at (map, x, y) & downhill) != 0;

      x += stride;
      if (bl_collision_at (map, x, y - map->cell_height) & (BL_COLLISION_SLOPE ^ downhill))
        y -= map->cell_height;
      else if (descends && !(bl_collision_at (map, x, y) & FLOORS))
        y += map->cell_height;
    }
  return !is_floor (map, ahead, y, FLOORS);
}

static inline bool
is_open_over_flat_floor (const BlBody *body, const BlCollisionMap *map, BlFar cell)
{
  int16_t row_bytes = 2 * map->columns;

  if (!bl_is_flat_floor (cell))
    return false;
  for (int16_t left = body->height; left > 0; left -= map->cell_height)
    if (bl_far_read16 (cell -= row_bytes) & OBSTACLES)
      return false;
  return true;
}

BL_NOINLINE bool
bl_body_can_enter_cells (const BlBody *body, const BlCollisionMap *map, int16_t pixels, BlFar floor)
{
  int16_t width = map->cell_width;
  int16_t reach = bl_body_reach (body, pixels);
  int16_t foot = body->x & (width - 1); /* these two count from the foot's cell */
  int16_t edge = foot + reach;

  BL_TALLY (NEW_FLOOR, 1);
  if (pixels > width || pixels < -width || body->y < body->height
      || (uint32_t) (body->x + (int16_t) (reach + pixels)) >= (uint32_t) map->width)
    return false;
  return ((uint16_t) (foot + pixels) < width
          || is_open_over_flat_floor (body, map, pixels < 0 ? floor - 2 : floor + 2))
         && ((uint16_t) (edge ^ (edge + pixels)) < width
             || is_open_over_flat_floor (body, map, floor + ((int16_t) (edge + pixels) >> map->shift_x) * 2));
}

BL_NOINLINE BlMarch
bl_body_march_anywhere (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool stops_at_edges)
{
  int16_t direction = pixels > 0 ? 1 : -1;

  BL_TALLY (BODY_TEST, 1);
  if (!bl_body_is_supported (body, map, true))
    return BL_MARCH_IN_AIR;
  if (!stops_at_edges)
    return bl_body_walk (body, map, pixels, true) ? BL_MARCH_DONE : BL_MARCH_AT_WALL;
  for (; pixels != 0; pixels -= direction)
    if (bl_body_is_at_edge (body, map, direction))
      return BL_MARCH_AT_EDGE;
    else if (!step_across (body, map, direction, true))
      return BL_MARCH_AT_WALL;
  return BL_MARCH_DONE;
}
