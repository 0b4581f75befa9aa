/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/actors/body.h"

#include "core/engine/base/inlining.h"

/* The most that the ground may rise or drop under one pixel of walking. Cells twice as high as wide need two.
 */
#define MAX_STEP 2

/* Returns the flags beside the body in column `x`, leaving out its lowest `clearance` pixels. */
static uint16_t
flags_of_column (const BlBody *body, const BlCollisionMap *map, int32_t x, uint16_t clearance)
{
  return bl_collision_under (map, &(BlBox){ x, body->y - body->height, x, body->y - 1 - clearance });
}

static uint16_t
flags_of_row (const BlBody *body, const BlCollisionMap *map, int32_t y)
{
  BlBox row = bl_body_box (body);

  row.top = row.bottom = y;
  return bl_collision_under (map, &row);
}

static bool
is_in_slope (const BlCollisionMap *map, int32_t x, int32_t y)
{
  uint16_t flags = bl_collision_at (map, x, y);

  return (flags & BL_COLLISION_SLOPE) && bl_collision_is_in_slope (map, flags, x, y);
}

static bool
is_ground (const BlCollisionMap *map, int32_t x, int32_t y)
{
  uint16_t flags = bl_collision_at (map, x, y);

  if (flags & BL_COLLISION_SLOPE)
    return bl_collision_is_in_slope (map, flags, x, y);
  return (flags & BL_COLLISION_SOLID) != 0;
}

void
bl_body_put (BlBody *body, int32_t x, int32_t y)
{
  body->x = x;
  body->y = y;
  body->speed_x = body->speed_y = 0;
  body->fraction_x = body->fraction_y = BL_HALF_PIXEL;
}

static bool
is_stuck (const BlBody *body, const BlCollisionMap *map)
{
  BlBox box = bl_body_box (body);

  if (bl_collision_under (map, &(BlBox){ body->x, body->y - 1, body->x, body->y }) & BL_COLLISION_SLOPE)
    return is_in_slope (map, body->x, body->y - 1);
  return (bl_collision_under (map, &box) & BL_COLLISION_SOLID) != 0;
}

BL_NOINLINE void
bl_body_unstick (BlBody *body, const BlCollisionMap *map)
{
  uint16_t left_of_foot = body->width >> 1;

  body->x = bl_clamp (body->x, left_of_foot, map->width - (body->width - left_of_foot));
  body->y = bl_clamp (body->y, 0, map->height);
  while (is_stuck (body, map))
    body->y--;
}

/* Moves all the way if nothing solid lies in the strip that the leading edge sweeps, or else not at all. */
static bool
sweep_x (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  BlBox way = bl_body_box (body);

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

BL_NOINLINE bool
bl_body_is_supported (const BlBody *body, const BlCollisionMap *map, bool ledges)
{
  uint16_t below = bl_collision_at (map, body->x, body->y);

  if (below & BL_COLLISION_SLOPE)
    return bl_collision_is_in_slope (map, below, body->x, body->y);
  if (below & BL_COLLISION_SOLID)
    return true;

  uint16_t floor = flags_of_row (body, map, body->y);

  if (floor & BL_COLLISION_SOLID)
    return true;
  if (!ledges || !(floor & (BL_COLLISION_ONE_WAY | BL_COLLISION_LADDER))
      || bl_collision_inset_y (map, body->y) != 0)
    return false;
  return (floor & BL_COLLISION_ONE_WAY) || !(flags_of_row (body, map, body->y - 1) & BL_COLLISION_LADDER);
}

/* A low, wide body on a slope has even its top corner in the hill, which is no ceiling. */
static bool
is_under_ceiling (const BlBody *body, const BlCollisionMap *map)
{
  int32_t top = body->y - body->height;

  return (flags_of_row (body, map, top - 1) & BL_COLLISION_SOLID)
         && ((bl_collision_at (map, body->x, top - 1) & BL_COLLISION_SOLID)
             || !(flags_of_row (body, map, top) & BL_COLLISION_SOLID));
}

BL_NOINLINE bool
bl_body_rise (BlBody *body, const BlCollisionMap *map, int16_t pixels)
{
  if (pixels <= 0 || sweep_y (body, map, -pixels))
    return true;
  for (; pixels > 0; pixels--, body->y--)
    if (is_under_ceiling (body, map))
      return false;
  return true;
}

BL_NOINLINE void
bl_body_sink (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool ledges)
{
  BlBox way = bl_body_box (body);

  if (pixels <= 0)
    return;
  way.top = body->y;
  way.bottom += pixels;
  if (!(bl_collision_under (map, &way)
        & (BL_COLLISION_SOLID | BL_COLLISION_SLOPE | BL_COLLISION_ONE_WAY | BL_COLLISION_LADDER)))
    body->y += pixels;
  else
    for (; pixels > 0 && !bl_body_is_supported (body, map, ledges); pixels--)
      body->y++;
}

void
bl_body_fall (BlBody *body, const BlCollisionMap *map, int32_t gravity, int32_t max_speed)
{
  int32_t before = body->speed_y;

  body->speed_y += gravity;
  if (body->speed_y > max_speed)
    body->speed_y = max_speed;

  /* The mean of both speeds puts the body exactly on the parabola, whatever the frame rate. */
  int16_t pixels = bl_advance (&body->fraction_y, (before + body->speed_y) >> 1);

  if (pixels > 0)
    bl_body_sink (body, map, pixels, true);
  else if (!bl_body_rise (body, map, -pixels))
    body->speed_y = 0;
}

/* Returns how far above the foot the slopes between it and `edge` rise. What is solid below that is their
 * hill, and no wall. */
static uint16_t
height_of_hill (const BlBody *body, const BlCollisionMap *map, int32_t edge, int16_t direction)
{
  uint16_t uphill = direction > 0 ? BL_COLLISION_SLOPE_UP : BL_COLLISION_SLOPE_DOWN;
  int32_t stride = direction > 0 ? map->cell_width : -map->cell_width;
  int32_t top = body->y;

  for (int32_t x = body->x; direction > 0 ? x < edge : x > edge; x += stride)
    if (bl_collision_at (map, x, top - 1) & uphill)
      top -= 1 + bl_collision_inset_y (map, top - 1);
  return body->y - top;
}

/* Moves a pixel left or right if that is free, or if all that is in the way is the hill ahead. */
static bool
step_across (BlBody *body, const BlCollisionMap *map, int16_t direction)
{
  if (bl_body_slide_x (body, map, direction))
    return true;

  BlBox box = bl_body_box (body);
  int32_t edge = direction > 0 ? box.right + 1 : box.left - 1;
  uint16_t hill = edge < 0 || edge >= map->width ? 0 : height_of_hill (body, map, edge, direction);

  if (hill == 0
      || ((flags_of_column (body, map, edge, hill) | flags_of_column (body, map, body->x + direction, 0))
          & BL_COLLISION_SOLID))
    return false;
  body->x += direction;
  return true;
}

/* Lifts the foot out of a slope. Fails under a ceiling, and at a slope's high end, which is a wall. */
static bool
climb_slope (BlBody *body, const BlCollisionMap *map)
{
  int32_t before = body->y;

  while (is_in_slope (map, body->x, body->y - 1))
    if (before - body->y == MAX_STEP || !bl_body_rise (body, map, 1))
      {
        body->y = before;
        return false;
      }
  return true;
}

/* Keeps the foot on ground that drops away gently, so that the body walks down a slope instead of hopping.
 * The foot is tried first, because a wide body's heel is still over the hill behind it. */
static void
follow_ground (BlBody *body, const BlCollisionMap *map)
{
  for (int16_t drop = 0; drop <= MAX_STEP; drop++)
    if (is_ground (map, body->x, body->y + drop))
      {
        body->y += drop;
        return;
      }
  for (int16_t drop = 0; drop <= MAX_STEP; drop++, body->y++)
    if (bl_body_is_supported (body, map, true))
      return;
  body->y -= MAX_STEP + 1;
}

BL_NOINLINE void
bl_body_walk (BlBody *body, const BlCollisionMap *map, int16_t pixels, bool is_grounded)
{
  if (pixels == 0)
    return;

  int16_t direction = pixels > 0 ? 1 : -1;
  BlBox way = { body->x + (pixels < 0 ? pixels : 0), body->y - 1, body->x + (pixels > 0 ? pixels : 0),
                body->y + 1 };
  bool meets_slope = bl_collision_under (map, &way) & BL_COLLISION_SLOPE;

  if (!meets_slope && sweep_x (body, map, pixels))
    return;
  for (; pixels != 0 && step_across (body, map, direction); pixels -= direction)
    {
      if (!meets_slope)
        continue;
      if (!climb_slope (body, map))
        {
          body->x -= direction;
          return;
        }
      if (is_grounded)
        follow_ground (body, map);
    }
}
