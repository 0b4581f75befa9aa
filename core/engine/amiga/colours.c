/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/colours.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

/* Goes down the bands of one gradient. */
typedef struct
{
  const BlPackBand *band;
  int32_t origin; /* the gradient's line at the top of the view */
  int32_t y;      /* where the band starts in the view */
  uint16_t target;
} Cursor;

void
bl_amiga_colours_start (BlAmigaColours *colours, const BlPack *pack, int16_t top, BlArena *arena)
{
  const BlPackGradient *gradients = bl_pack_table (pack, pack->header->gradients);

  colours->top = top;
  colours->brightness = BL_FULL_BRIGHTNESS;
  colours->follows_camera = false;
  colours->has_border_gradient = false;
  colours->most_moves = 0;
  for (uint16_t i = 0; i < pack->header->gradient_count; i++)
    {
      colours->top_bands[i] = bl_pack_table (pack, gradients[i].bands);
      colours->follows_camera |= gradients[i].follows_camera != 0;
      colours->has_border_gradient |= gradients[i].target == 0;
      colours->most_moves += bl_clamp (gradients[i].band_count, 0, pack->header->view_height);
    }
  colours->most_moves += colours->has_border_gradient;
  colours->moves = bl_arena_take (arena, (colours->most_moves + 1) * sizeof (BlCopperMove));
}

static inline uint16_t
dim (uint16_t colour, uint16_t brightness)
{
  if (brightness == BL_FULL_BRIGHTNESS)
    return colour;
  /* Red and blue are far enough apart to share a multiplication. */
  return (bl_multiply (colour & 0xf0f, brightness) / BL_FULL_BRIGHTNESS & 0xf0f)
         | (bl_multiply (colour & 0x0f0, brightness) / BL_FULL_BRIGHTNESS & 0x0f0);
}

BL_NOINLINE void
bl_amiga_colours_cycle (BlAmigaColours *colours, const BlWorld *world)
{
  const BlPack *pack = world->pack;
  const uint16_t *palette = bl_pack_table (pack, pack->header->palette);
  const BlPackCycle *cycle = bl_pack_table (pack, pack->header->cycles);
  uint16_t brightness = colours->brightness;

  for (uint16_t i = 0; i < pack->header->cycle_count; i++, cycle++)
    {
      const uint16_t *first = bl_pack_table (pack, cycle->registers);
      const uint16_t *end = first + cycle->count;
      const uint16_t *target = first + bl_palette_cycle_shift (&world->cycles, world->pack, i);

      for (const uint16_t *source = first; source != end; source++)
        {
          colours->palette[*target] = dim (palette[*source], brightness);
          if (++target == end)
            target = first;
        }
    }
}

static Cursor
find_top_band (BlAmigaColours *colours, const BlPack *pack, uint16_t index)
{
  if (index >= pack->header->gradient_count)
    return (Cursor){ .y = INT32_MAX };

  const BlPackGradient *gradient =
      (const BlPackGradient *) bl_pack_table (pack, pack->header->gradients) + index;
  const BlPackBand *band = colours->top_bands[index];
  int32_t origin = gradient->follows_camera ? colours->camera_y : 0;

  while (band->y > origin)
    band--;
  while (band[1].y <= origin)
    band++;
  colours->top_bands[index] = band;
  return (Cursor){ band, origin, 0, BL_COLOR00 + 2 * gradient->target };
}

/* Adds the bands that start above `limit`. */
static inline BlCopperMove *
add_bands (BlCopperMove *move, Cursor *cursor, int16_t top, int32_t limit)
{
  for (; cursor->y < limit; cursor->y = (++cursor->band)->y - cursor->origin)
    *move++ = (BlCopperMove){ top + cursor->y, cursor->target, cursor->band->colour };
  return move;
}

BL_NOINLINE void
bl_amiga_colours_list_moves (BlAmigaColours *colours, const BlPack *pack)
{
  int32_t height = pack->header->view_height;
  Cursor first = find_top_band (colours, pack, 0);
  Cursor second = find_top_band (colours, pack, 1);
  BlCopperMove *move = colours->moves;

  while (first.y < height || second.y < height)
    {
      move = add_bands (move, &first, colours->top, second.y < height ? second.y + 1 : height);
      move = add_bands (move, &second, colours->top, first.y < height ? first.y : height);
    }
  if (colours->has_border_gradient)
    *move++ = (BlCopperMove){ colours->top + height, BL_COLOR00, 0 };
  move->line = BL_COPPER_NO_LINE;
  if (colours->brightness != BL_FULL_BRIGHTNESS)
    for (BlCopperMove *each = colours->moves; each != move; each++)
      each->value = dim (each->value, colours->brightness);
}

void
bl_amiga_colours_light (BlAmigaColours *colours, const BlWorld *world, uint16_t brightness)
{
  const BlPack *pack = world->pack;
  const uint16_t *palette = bl_pack_table (pack, pack->header->palette);

  colours->brightness = brightness;
  for (uint16_t i = 0; i < pack->header->colour_count; i++)
    colours->palette[i] = dim (palette[i], brightness);
  for (uint16_t i = 0; pack->header->text != 0 && i < BL_TEXT_INKS; i++)
    colours->inks[i] = dim (bl_pack_text (pack)->inks[i], brightness);
  bl_amiga_colours_cycle (colours, world);
  bl_amiga_colours_list_moves (colours, pack);
}
