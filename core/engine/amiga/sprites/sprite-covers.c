/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/sprites/sprite-covers.h"

#include "core/engine/base/inlining.h"
#include "core/engine/base/tally.h"

#define PIXEL_MASK (BL_SPRITE_COLUMN_PIXELS - 1)

/* A column of a mask, a word wide. */
typedef struct
{
  const uint8_t *word;
  int32_t step; /* to the next line */
} Cover;

/* Two neighbouring columns of a mask, over some lines of one of a sprite's. */
typedef struct
{
  Cover left;
  Cover right;
  uint32_t shift; /* the pixels of the right one that lie beyond the sprite's column: 1 to 16 */
  int16_t top;
  int16_t lines;
} Cut;

static const _Alignas(uint16_t) uint8_t no_pixels[] = { 0, 0 };
static const _Alignas(uint16_t) uint8_t all_pixels[] = { UINT8_MAX, UINT8_MAX };

static inline uint16_t
take_word (Cover *cover)
{
  uint16_t word = *(const BlChipWord *) (const void *) cover->word;

  cover->word += cover->step;
  return bl_chip_word (word);
}

/* `width` is the words of one bitplane in a line of a chain. */
static inline void
clear_lines (const Cut *cut, BlChipWord *low, BlChipWord *high, bool is_attached, int32_t width)
{
  Cover left = cut->left;
  Cover right = cut->right;
  uint32_t shift = cut->shift;
  int16_t more = cut->lines - 1;

  do
    {
      uint32_t pair = (uint32_t) take_word (&left) << 16;

      pair |= take_word (&right);

      uint16_t kept = bl_chip_word (~(pair >> shift));

      *low &= kept;
      low += width;
      *low &= kept;
      low += width;
      if (!is_attached)
        continue;
      *high &= kept;
      high += width;
      *high &= kept;
      high += width;
    }
  while (--more != -1);
}

static BL_FLATTEN void
cut_wide_column (const BlPlacedSprite *sprite, int16_t column, const Cut *cut)
{
  int32_t width = 1 << sprite->width_shift;
  BlChipWord *const *end = sprite->ends + (column >> sprite->width_shift << sprite->is_attached);
  int32_t back = ((sprite->bottom - cut->top) << 1 << sprite->width_shift) - (column & (width - 1));

  clear_lines (cut, end[0] - back, end[sprite->is_attached] - back, sprite->is_attached, width);
}

static BL_FLATTEN void
cut_column (BlPlacedSprite *sprite, int16_t column, const Cut *cut)
{
  int16_t back = 2 * (cut->top - sprite->bottom);

  BL_TALLY (SPRITE_CUT, 1);
  BL_TALLY (SPRITE_CUT_LINE, cut->lines * (2 + sprite->is_attached));
  sprite->is_cut = true;
  if (BL_HAS (AGA) && sprite->width_shift != 0)
    cut_wide_column (sprite, column, cut);
  else if (sprite->is_attached)
    clear_lines (cut, sprite->ends[2 * column] + back, sprite->ends[2 * column + 1] + back, true, 1);
  else
    clear_lines (cut, sprite->ends[column] + back, NULL, false, 1);
}

void
bl_sprite_cut_actor (BlPlacedSprite *sprite, const BlBob *other, const uint8_t *mask, int16_t row_bytes)
{
  int16_t bottom = other->y + other->picture->height;
  int16_t words = bl_sprite_columns (other->picture);
  int16_t across = sprite->x - other->x;
  int16_t word = across >> BL_TILE_SHIFT;
  Cut cut;

  cut.shift = BL_SPRITE_COLUMN_PIXELS - (across & PIXEL_MASK);
  cut.top = other->y > sprite->top ? other->y : sprite->top;
  cut.lines = (bottom < sprite->bottom ? bottom : sprite->bottom) - cut.top;
  if (cut.lines <= 0)
    return;
  mask += bl_multiply (row_bytes, cut.top - other->y);
  for (int16_t column = 0; column < sprite->columns && word < words; column++, word++)
    {
      if (word < -1)
        continue;
      cut.left = word >= 0 ? (Cover){ mask + 2 * word, row_bytes } : (Cover){ no_pixels, 0 };
      cut.right = word + 1 < words ? (Cover){ mask + 2 * word + 2, row_bytes } : (Cover){ no_pixels, 0 };
      cut_column (sprite, column, &cut);
    }
}

void
bl_close_terrain_find (BlCloseTerrain *terrain, const BlWorld *world)
{
  const BlPack *pack = world->pack;
  const BlPackPlayfield *layout = terrain->layout;
  const BlScroll *scroll = &world->scroll[pack->header->actor_playfield];

  terrain->cells = pack->grids + layout->map
                   + 2
                         * (bl_multiply (scroll->y >> BL_TILE_SHIFT, layout->map_stride >> 1)
                            + (scroll->x >> BL_TILE_SHIFT));
  terrain->sequences = pack->grids + layout->sequences;
  terrain->masks = pack->graphics + layout->masks;
  terrain->animation = &world->tile_animation;
  terrain->phase_x = scroll->x & PIXEL_MASK;
  terrain->phase_y = scroll->y & PIXEL_MASK;
}

/* `masks` is moved on to the line that is wanted. */
static inline Cover
find_tile_cover (const BlPackPlayfield *layout, const uint8_t *masks, uint16_t tile)
{
  if (tile >= layout->masked_count)
    return (Cover){ tile < layout->close_count ? all_pixels : no_pixels, 0 };
  return (Cover){ masks + bl_multiply (tile, layout->mask_bytes), 2 * layout->depth };
}

/* `top` is the line of the view at which the two tiles start. */
static BL_NOINLINE void
cut_tiles (BlPlacedSprite *sprite, const BlCloseTerrain *terrain, int16_t column, int16_t top, uint16_t left,
           uint16_t right)
{
  const BlPackPlayfield *layout = terrain->layout;
  const uint8_t *masks = terrain->masks;
  int16_t bottom = top + BL_TILE_SIZE;

  if (top < sprite->top)
    {
      masks += bl_multiply (sprite->top - top, 2 * layout->depth);
      top = sprite->top;
    }
  cut_column (sprite, column,
              &(Cut){ find_tile_cover (layout, masks, left), find_tile_cover (layout, masks, right),
                      BL_SPRITE_COLUMN_PIXELS - ((terrain->phase_x + sprite->x) & PIXEL_MASK), top,
                      (bottom < sprite->bottom ? bottom : sprite->bottom) - top });
}

static inline uint16_t
find_tile (const BlCloseTerrain *terrain, BlFar cell)
{
  return bl_tile_animation_find (terrain->animation, terrain->sequences, bl_far_read16 (cell));
}

BL_NOINLINE void
bl_sprite_cut_close_terrain (BlPlacedSprite *sprite, const BlCloseTerrain *terrain)
{
  uint16_t close_count = terrain->layout->close_count;
  uint32_t stride = terrain->layout->map_stride;
  int16_t y = terrain->phase_y + sprite->top;
  int16_t top = sprite->top - (y & PIXEL_MASK);
  int16_t first_column = (int16_t) (terrain->phase_x + sprite->x) >> BL_TILE_SHIFT;
  BlFar row =
      terrain->cells + 2 * bl_multiply (stride >> 1, y >> BL_TILE_SHIFT) + (int16_t) (2 * first_column);

  do
    {
      BlFar cell = row;
      uint16_t right = find_tile (terrain, cell);
      int16_t column = 0;

      do
        {
          uint16_t left = right;

          right = find_tile (terrain, cell += 2);
          if (!BL_LIKELY (left >= close_count && right >= close_count))
            cut_tiles (sprite, terrain, column, top, left, right);
        }
      while (++column != sprite->columns);
      BL_TALLY (SPRITE_CELL, sprite->columns + 1);
      row += stride;
      top += BL_TILE_SIZE;
    }
  while (top < sprite->bottom);
}
