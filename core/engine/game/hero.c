/* SPDX-License-Identifier: MIT-0 */
/* The hero moves a pixel at a time, so that no speed can carry it through a wall. On a slope only the foot
 * counts, and the corners of its box sink into the hill. */
#include "core/engine/game/hero.h"

#include "core/engine/base/arithmetic.h"

#define HALF_PIXEL 0x8000

/* The most that the ground may rise or drop under one pixel of walking. Cells twice as high as wide need two.
 */
#define MAX_STEP 2

/* A tenth of a second is a whole number of frames on both machines. */
#define GRACES_A_SECOND 10

static uint16_t
flags_of_column (const BlHero *hero, int32_t x, uint16_t clearance)
{
  BlBox box = { x, hero->y - hero->tuning->height, x, hero->y - 1 - clearance };

  return box.bottom < box.top ? 0 : bl_collision_under (&hero->collision, &box);
}

static uint16_t
flags_of_row (const BlHero *hero, int32_t y)
{
  BlBox box = { hero->x - hero->tuning->half_width, y, hero->x + hero->tuning->half_width - 1, y };

  return bl_collision_under (&hero->collision, &box);
}

static inline uint16_t
flags_at (const BlHero *hero, int32_t y)
{
  return bl_collision_at (&hero->collision, hero->x, y);
}

/* The whole pixels that a speed covers in this frame. */
static inline int16_t
advance (uint16_t *fraction, int32_t speed)
{
  int32_t travel = *fraction + speed;

  *fraction = (uint16_t) travel;
  return travel >> 16;
}

static inline int32_t
directed (int32_t speed, int16_t direction)
{
  return direction > 0 ? speed : direction < 0 ? -speed : 0;
}

static bool
is_in_slope (const BlHero *hero, int32_t y)
{
  uint16_t flags = flags_at (hero, y);

  return (flags & BL_COLLISION_SLOPE) && bl_collision_is_in_slope (&hero->collision, flags, hero->x, y);
}

static bool
is_over_slope (const BlHero *hero)
{
  return ((flags_at (hero, hero->y) | flags_at (hero, hero->y - 1)) & BL_COLLISION_SLOPE) != 0;
}

static bool
is_ground (const BlHero *hero, int32_t y)
{
  uint16_t flags = flags_at (hero, y);

  if (flags & BL_COLLISION_SLOPE)
    return bl_collision_is_in_slope (&hero->collision, flags, hero->x, y);
  return (flags & BL_COLLISION_SOLID) != 0;
}

/* `ledges` is whether one-way platforms and the tops of ladders carry the hero. */
static bool
is_supported (const BlHero *hero, bool ledges)
{
  uint16_t below = flags_at (hero, hero->y);

  if (below & BL_COLLISION_SLOPE)
    return bl_collision_is_in_slope (&hero->collision, below, hero->x, hero->y);
  if (below & BL_COLLISION_SOLID)
    return true;

  uint16_t floor = flags_of_row (hero, hero->y);

  if (floor & BL_COLLISION_SOLID)
    return true;
  if (!ledges || !(floor & (BL_COLLISION_ONE_WAY | BL_COLLISION_LADDER))
      || bl_collision_inset_y (&hero->collision, hero->y) != 0)
    return false;
  return (floor & BL_COLLISION_ONE_WAY) || !(flags_of_row (hero, hero->y - 1) & BL_COLLISION_LADDER);
}

/* How far above the foot the slopes between it and `edge` rise. What is solid below that is their hill. */
static uint16_t
height_of_hill (const BlHero *hero, int32_t edge, int16_t direction)
{
  uint16_t uphill = direction > 0 ? BL_COLLISION_SLOPE_UP : BL_COLLISION_SLOPE_DOWN;
  int32_t top = hero->y;

  for (int32_t x = hero->x; direction > 0 ? x < edge : x > edge;
       x += directed (hero->tuning->cell_width, direction))
    if (bl_collision_at (&hero->collision, x, top - 1) & uphill)
      top -= 1 + bl_collision_inset_y (&hero->collision, top - 1);
  return hero->y - top;
}

static bool
step_across (BlHero *hero, int16_t direction)
{
  int32_t edge = direction > 0 ? hero->x + hero->tuning->half_width : hero->x - hero->tuning->half_width - 1;

  if (edge < 0 || edge >= hero->tuning->level_width)
    return false;
  if (flags_of_column (hero, edge, 0) & BL_COLLISION_SOLID)
    {
      uint16_t hill = hero->tuning->is_platformer ? height_of_hill (hero, edge, direction) : 0;

      if (hill == 0
          || ((flags_of_column (hero, edge, hill) | flags_of_column (hero, hero->x + direction, 0))
              & BL_COLLISION_SOLID))
        return false;
    }
  hero->x += direction;
  return true;
}

/* A low, wide hero on a slope has even its top corner in the hill, which is no ceiling. */
static bool
is_under_ceiling (const BlHero *hero)
{
  int32_t top = hero->y - hero->tuning->height;

  return (flags_of_row (hero, top - 1) & BL_COLLISION_SOLID)
         && ((flags_at (hero, top - 1) & BL_COLLISION_SOLID)
             || !(flags_of_row (hero, top) & BL_COLLISION_SOLID));
}

/* Returns false if something stopped the hero. */
static bool
rise (BlHero *hero, int16_t pixels)
{
  for (; pixels > 0; pixels--, hero->y--)
    if (is_under_ceiling (hero))
      return false;
  return true;
}

/* Lifts the foot out of a slope. Fails under a ceiling, and at a slope's high end, which is a wall. */
static bool
climb_slope (BlHero *hero)
{
  int32_t before = hero->y;

  while (is_in_slope (hero, hero->y - 1))
    if (before - hero->y == MAX_STEP || !rise (hero, 1))
      {
        hero->y = before;
        return false;
      }
  return true;
}

/* Keeps the foot on ground that drops away gently, so that the hero walks down a slope instead of hopping.
 * The foot comes first, because a wide hero's heel is still over the hill behind it. */
static void
follow_ground (BlHero *hero)
{
  for (int16_t drop = 0; drop <= MAX_STEP; drop++)
    if (is_ground (hero, hero->y + drop))
      {
        hero->y += drop;
        return;
      }
  for (int16_t drop = 0; drop <= MAX_STEP; drop++, hero->y++)
    if (is_supported (hero, true))
      return;
  hero->y -= MAX_STEP + 1;
}

static void
walk (BlHero *hero, int16_t pixels, bool is_grounded)
{
  int16_t direction = pixels > 0 ? 1 : -1;
  BlBox way = { hero->x + (pixels < 0 ? pixels : 0), hero->y - 1, hero->x + (pixels > 0 ? pixels : 0),
                hero->y + 1 };
  bool meets_slope = pixels != 0 && (bl_collision_under (&hero->collision, &way) & BL_COLLISION_SLOPE);

  for (; pixels != 0; pixels -= direction)
    {
      if (!step_across (hero, direction))
        return;
      if (!meets_slope)
        continue;
      if (!climb_slope (hero))
        {
          hero->x -= direction;
          return;
        }
      if (is_grounded)
        follow_ground (hero);
    }
}

static void
fly (BlHero *hero)
{
  int32_t before = hero->fall;

  hero->fall += hero->tuning->gravity;
  if (hero->fall > hero->tuning->fall_speed)
    hero->fall = hero->tuning->fall_speed;

  /* The mean of both speeds puts the hero exactly on the parabola, whatever the frame rate. */
  int16_t pixels = advance (&hero->fraction_y, (before + hero->fall) >> 1);

  hero->motion = BL_HERO_JUMPING;
  if (!rise (hero, -pixels))
    hero->fall = 0;
  for (; pixels > 0 && !is_supported (hero, true); pixels--)
    hero->y++;
}

static bool
holds_ladder (const BlHero *hero, int16_t down)
{
  return (flags_at (hero, down > 0 ? hero->y : hero->y - 1) & BL_COLLISION_LADDER) != 0;
}

static void
climb (BlHero *hero, int16_t down)
{
  int16_t pixels = advance (&hero->fraction_y, directed (hero->tuning->speed, down));
  int16_t off_middle = bl_collision_inset_x (&hero->collision, hero->x) - (hero->tuning->cell_width >> 1);

  /* A ladder often goes through a hole that is hardly wider than the hero. */
  if (off_middle != 0)
    walk (hero, off_middle > 0 ? -1 : 1, false);
  while (pixels < 0 && holds_ladder (hero, -1) && rise (hero, 1))
    pixels++;
  for (; pixels > 0 && !is_supported (hero, false); pixels--)
    hero->y++;
}

/* Players press a little before they land, and a little after they have run off a ledge. */
static bool
takes_off (BlHero *hero, bool has_footing, bool is_asked)
{
  if (has_footing)
    hero->footing_left = hero->grace_frames + 1;
  else if (hero->footing_left != 0)
    hero->footing_left--;
  if (is_asked)
    hero->wish_left = hero->grace_frames + 1;
  else if (hero->wish_left != 0)
    hero->wish_left--;
  if (hero->footing_left == 0 || hero->wish_left == 0)
    return false;
  hero->footing_left = hero->wish_left = 0;
  return true;
}

static void
step_platformer (BlHero *hero, BlKeys keys, BlKeys pressed)
{
  int16_t across = bl_keys_across (keys);
  int16_t down = bl_keys_down (keys);
  bool is_grounded = hero->fall >= 0 && is_supported (hero, true);
  bool takes_ladder = down != 0 && (hero->fall >= 0 || !(keys & BL_KEY_FIRE)) && holds_ladder (hero, down);
  bool is_climbing =
      takes_ladder || (hero->motion == BL_HERO_CLIMBING && !is_grounded && holds_ladder (hero, -1));

  if (is_grounded || is_climbing)
    hero->fall = 0;
  /* Up may have been pressed to catch the ladder. */
  if (takes_ladder)
    hero->wish_left = 0;
  if (takes_off (hero, is_grounded || is_climbing,
                 (pressed & BL_KEY_FIRE) || ((pressed & BL_KEY_UP) && !is_climbing)))
    {
      hero->fall = -hero->tuning->jump_speed;
      hero->fraction_y = HALF_PIXEL;
      is_grounded = is_climbing = false;
    }
  walk (hero,
        advance (&hero->fraction_x,
                 directed (hero->tuning->speed, takes_ladder && is_climbing && !is_grounded ? 0 : across)),
        is_grounded);
  if (is_climbing)
    {
      hero->motion = BL_HERO_CLIMBING;
      if (down != 0)
        climb (hero, down);
    }
  else if (is_grounded)
    {
      hero->motion = across != 0 ? BL_HERO_WALKING : BL_HERO_IDLE;
      hero->fraction_y = HALF_PIXEL;
    }
  else
    fly (hero);
}

static bool
step_down (BlHero *hero, int16_t direction)
{
  int32_t edge = direction > 0 ? hero->y : hero->y - hero->tuning->height - 1;

  if (edge < 0 || edge >= hero->tuning->level_height || (flags_of_row (hero, edge) & BL_COLLISION_SOLID))
    return false;
  hero->y += direction;
  return true;
}

static inline bool
is_solid (const BlHero *hero, int32_t x, int32_t y)
{
  return (bl_collision_at (&hero->collision, x, y) & BL_COLLISION_SOLID) != 0;
}

/* A hero that has caught a wall with less than half of its box slips round the corner, so that a doorway
 * needs no aim. */
static void
round_corner (BlHero *hero, int16_t across, int16_t down)
{
  BlBox box;

  bl_hero_box (hero, &box);

  int32_t x = across > 0 ? box.right + 1 : across < 0 ? box.left - 1 : hero->x;
  int32_t y = down > 0 ? box.bottom + 1 : down < 0 ? box.top - 1 : (box.top + box.bottom) >> 1;

  if (is_solid (hero, x, y))
    return;

  int16_t aside = across != 0 ? is_solid (hero, x, box.top) - is_solid (hero, x, box.bottom)
                              : is_solid (hero, box.left, y) - is_solid (hero, box.right, y);

  if (aside != 0 && across != 0)
    step_down (hero, aside);
  else if (aside != 0)
    step_across (hero, aside);
}

static void
step_top_down (BlHero *hero, BlKeys keys, BlKeys pressed)
{
  int16_t across = bl_keys_across (keys);
  int16_t down = bl_keys_down (keys);
  bool is_diagonal = across != 0 && down != 0;
  int32_t speed = is_diagonal ? hero->tuning->diagonal_speed : hero->tuning->speed;

  /* With the axes out of step, a diagonal is a zigzag that shakes the whole screen. */
  if (is_diagonal && (pressed & ~BL_KEY_FIRE))
    hero->fraction_x = hero->fraction_y = HALF_PIXEL;

  int16_t pixels_x = advance (&hero->fraction_x, directed (speed, across));
  int16_t pixels_y = advance (&hero->fraction_y, directed (speed, down));

  while (pixels_x != 0 && step_across (hero, across))
    pixels_x -= across;
  while (pixels_y != 0 && step_down (hero, down))
    pixels_y -= down;
  if (!is_diagonal && (pixels_x != 0 || pixels_y != 0))
    round_corner (hero, across, down);
  hero->motion = across != 0 || down != 0 ? BL_HERO_WALKING : BL_HERO_IDLE;
  if (across == 0 && down != 0)
    hero->facing = down > 0 ? BL_HERO_DOWN : BL_HERO_UP;
}

void
bl_hero_step (BlHero *hero, BlKeys keys, BlKeys pressed)
{
  if (bl_keys_across (keys) != 0)
    hero->facing = keys & BL_KEY_RIGHT ? BL_HERO_RIGHT : BL_HERO_LEFT;
  if (hero->tuning->is_platformer)
    step_platformer (hero, keys, pressed);
  else
    step_top_down (hero, keys, pressed);
}

static bool
is_buried (const BlHero *hero)
{
  BlBox box;

  bl_hero_box (hero, &box);
  if (is_over_slope (hero))
    return is_in_slope (hero, hero->y - 1);
  return (bl_collision_under (&hero->collision, &box) & BL_COLLISION_SOLID) != 0;
}

void
bl_hero_place (BlHero *hero, int32_t x, int32_t y)
{
  hero->x = bl_clamp (x, hero->tuning->half_width, hero->tuning->level_width - hero->tuning->half_width);
  hero->y = bl_clamp (y, 0, hero->tuning->level_height);
  while (is_buried (hero))
    hero->y--;
  hero->fall = 0;
  hero->fraction_x = HALF_PIXEL;
  hero->fraction_y = HALF_PIXEL;
  hero->motion = BL_HERO_IDLE;
  hero->footing_left = hero->wish_left = 0;
}

void
bl_hero_start (BlHero *hero, const BlPack *pack)
{
  hero->tuning = bl_pack_table (pack, pack->header->hero);
  hero->facing = hero->tuning->facing;
  hero->grace_frames = bl_divide (pack->header->frames_per_second, GRACES_A_SECOND);
  bl_collision_start (&hero->collision, pack);
  bl_hero_place (hero, hero->tuning->x, hero->tuning->y);
}
