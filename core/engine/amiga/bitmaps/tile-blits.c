/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/bitmaps/tile-blits.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

static inline void
set_up_blitter (const BlTileSource *source)
{
  BlBlitter *blitter = source->blitter;
  int16_t modulo = source->ring->row_bytes - 2;

  bl_blitter_wait (blitter);
  blitter->control = BL_BLIT_COPY;
  blitter->masks = BL_BLIT_ALL_WORDS;
  blitter->c_modulo = modulo;
  blitter->b_modulo = 0;
  blitter->a_modulo = 0;
  blitter->d_modulo = modulo;
}

static inline void
blit_tile (BlBlitter *blitter, const uint8_t *image, uint8_t *target, uint16_t size)
{
  bl_blitter_wait (blitter);
  blitter->a = image;
  blitter->d = target;
  bl_blitter_start (blitter, size);
}

static inline void
blit_close_tile (const BlTileSource *source, uint16_t number, const uint8_t *image, uint8_t *target,
                 uint16_t size)
{
  BlBlitter *blitter = source->blitter;
  const BlPackPlayfield *layout = source->layout;
  bool is_masked = number < layout->masked_count;
  const uint8_t *mask = image + (int32_t) (layout->masks - layout->tiles);

  bl_blitter_wait (blitter);
  blitter->control = is_masked ? BL_BLIT_CUT : BL_BLIT_COPY;
  blitter->c = target;
  blitter->b = image;
  blitter->a = is_masked ? mask : image;
  blitter->d = target;
  bl_blitter_start (blitter, size);
}

/* Heights here are in the terms of BLTSIZE. */
static inline void
blit_area (const BlTileSource *source, uint8_t *bitmap, const BlPatch *patch, bool is_close_only)
{
  const BlRing *ring = source->ring;
  BlBlitter *blitter = source->blitter;
  uint16_t tile_bytes = source->layout->tile_bytes;
  uint16_t close_count = source->layout->close_count;
  int16_t more_columns = (patch->size & BL_BLIT_WORDS_MASK) - 1;
  uint16_t rows_left = patch->size & ~BL_BLIT_WORDS_MASK;
  uint16_t rows = ring->tile_rows - bl_blit_size (0, patch->skipped);
  const uint8_t *images = source->tiles + (int16_t) (2 * patch->skipped);
  BlFar row_cells = source->grids + patch->map;
  uint8_t *row_target = bitmap + patch->offset;

  for (;;)
    {
      uint16_t size = (rows < rows_left ? rows : rows_left) + 1;
      BlFar cell = row_cells;
      uint8_t *target = row_target;
      int16_t left = more_columns;

      do
        {
          uint16_t number =
              bl_tile_animation_find (source->animation, source->sequences, bl_far_read16 (cell));

          if (!is_close_only)
            blit_tile (blitter, images + bl_multiply (number, tile_bytes), target, size);
          else if (number < close_count)
            blit_close_tile (source, number, images + bl_multiply (number, tile_bytes), target, size);
          cell += 2;
          target += 2;
        }
      while (--left != -1);
      if (rows_left <= rows)
        return;
      rows_left -= rows;
      row_cells += ring->map_stride;
      row_target += bl_multiply (rows >> BL_BLIT_ROWS_SHIFT, ring->row_bytes);
      rows = ring->tile_rows;
      images = source->tiles;
    }
}

BL_FLATTEN void
bl_blit_tile_areas (const BlTileSource *source, uint8_t *bitmap, const BlPatches *patches)
{
  set_up_blitter (source);
  for (const BlPatch *patch = patches->first; patch != patches->end; patch++)
    blit_area (source, bitmap, patch, false);
}

BL_FLATTEN void
bl_blit_close_terrain (const BlTileSource *source, uint8_t *bitmap, const BlPatches *patches)
{
  set_up_blitter (source);
  for (const BlPatch *patch = patches->first; patch != patches->end; patch++)
    blit_area (source, bitmap, patch, true);
}

BL_FLATTEN void
bl_blit_tile_runs (const BlTileSource *source, uint8_t *bitmap, const BlPatches *patches)
{
  BlBlitter *blitter = source->blitter;
  const uint8_t *tiles = source->tiles;
  uint16_t tile_bytes = source->layout->tile_bytes;
  uint16_t tile_size = source->ring->tile_rows + 1;
  const BlPatch *patch = patches->first;

  set_up_blitter (source);
  do
    {
      BlFar cell = source->grids + patch->map;
      uint8_t *target = bitmap + patch->offset;
      uint16_t size = patch->size;
      bool is_row = (size & BL_BLIT_WORDS_MASK) != 1;

      /* Each tile takes a word, or a tile's rows, off the size, until that of one tile is left. */
      for (;;)
        {
          uint16_t number =
              bl_tile_animation_find (source->animation, source->sequences, bl_far_read16 (cell));

          blit_tile (blitter, tiles + bl_multiply (number, tile_bytes), target, tile_size);
          if (size == tile_size)
            break;
          if (is_row)
            {
              size--;
              cell += 2;
              target += 2;
            }
          else
            {
              size -= tile_size - 1;
              cell += source->ring->map_stride;
              target += source->slot_bytes;
            }
        }
    }
  while (++patch != patches->end);
}
