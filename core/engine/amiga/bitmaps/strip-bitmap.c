/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/bitmaps/strip-bitmap.h"

#include "core/engine/base/inlining.h"
#include "core/engine/base/tally.h"
#include "core/engine/game/camera/view.h"

#define COPIES 2

void
bl_strip_bitmap_start (BlStripBitmap *strips, const BlPack *pack, uint16_t index, BlArena *arena)
{
  strips->layout = bl_pack_table (pack, pack->playfields[index].line_scroll);
  strips->stale_twins = bl_arena_take (arena, pack->header->clock_count);
}

static inline void
follow_world (BlStripBitmap *strips, const BlWorld *world, const BlScroll *scroll)
{
  strips->camera_x = bl_world_view (world).x;
  strips->y = scroll->y;
}

BL_COLD void
bl_strip_bitmap_jump (BlStripBitmap *strips, const BlTileSource *source, uint8_t *bitmap,
                      const BlWorld *world, const BlScroll *scroll)
{
  follow_world (strips, world, scroll);
  for (uint16_t i = 0; i < world->pack->header->clock_count; i++)
    strips->stale_twins[i] = COPIES;
  strips->stale_turns = COPIES;
  strips->twin_mask = 0;
  bl_strip_bitmap_draw (strips, source, bitmap);
  strips->twin_mask = UINT16_MAX;
  bl_strip_bitmap_draw (strips, source, bitmap);
}

BL_NOINLINE void
bl_strip_bitmap_plan (BlStripBitmap *strips, const BlWorld *world, const BlScroll *scroll)
{
  follow_world (strips, world, scroll);
  strips->twin_mask = ~strips->twin_mask;
  if (!world->tile_animation.is_ticking || strips->layout->animated_tile_count == 0)
    return;
  strips->stale_turns = COPIES;
  for (uint16_t i = 0; i < world->pack->header->clock_count; i++)
    if (world->tile_animation.has_ticked[i])
      strips->stale_twins[i] = COPIES;
}

/* A tile is interleaved and the bitmap is not, so each bitplane takes a blit. */
static inline void
blit_tile (const BlStripBitmap *strips, const BlTileSource *source, uint8_t *bitmap, BlFar tile)
{
  BlBlitter *blitter = source->blitter;
  uint16_t number =
      bl_tile_animation_find (source->animation, source->sequences, BL_FAR_GET (tile, BlPackStripTile, word));
  const uint8_t *image = source->tiles + bl_multiply (number, source->layout->tile_bytes);
  uint8_t *target = bitmap + bl_strip_bitmap_find_tile (strips, tile);
  uint16_t size = bl_blit_size (1, BL_FAR_GET (tile, BlPackStripTile, height));

  bl_blitter_wait (blitter);
  blitter->d_modulo = BL_FAR_GET (tile, BlPackStripTile, pitch) - 2;
  for (uint16_t planes = source->layout->depth; planes > 0;
       planes--, image += 2, target += strips->layout->plane_bytes)
    {
      bl_blitter_wait (blitter);
      blitter->a = image;
      blitter->d = target;
      bl_blitter_start (blitter, size);
    }
}

BL_FLATTEN void
bl_strip_bitmap_draw (BlStripBitmap *strips, const BlTileSource *source, uint8_t *bitmap)
{
  BlBlitter *blitter = source->blitter;
  BlFar tile = source->grids + strips->layout->animated_tiles;

  BL_TALLY (STRIP_TILE, strips->layout->animated_tile_count);
  strips->stale_turns--;
  bl_blitter_wait (blitter);
  blitter->control = BL_BLIT_COPY;
  blitter->masks = BL_BLIT_ALL_WORDS;
  blitter->a_modulo = 2 * (source->layout->depth - 1);
  for (uint16_t left = strips->layout->animated_tile_count; left > 0;
       left--, tile += sizeof (BlPackStripTile))
    if (strips->stale_twins[bl_far_read16 (source->sequences
                                           + (uint16_t) (BL_FAR_GET (tile, BlPackStripTile, word) << 1))]
        != 0)
      blit_tile (strips, source, bitmap, tile);
  for (uint16_t i = 0; i < source->animation->pack->header->clock_count; i++)
    strips->stale_twins[i] -= strips->stale_twins[i] != 0;
}
