/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/playfield.h"

#include "core/engine/amiga/m68k/assembly.h"
#include "core/engine/base/inlining.h"
#include "core/engine/pack/sectors.h"

/* The most that a level's pack and bitmaps may take if one of those is a clean one. An A500 then still has
 * room for the player and all else. */
#define MOST_BYTES_WITH_CLEAN_BITMAP (256 * 1024u)

/* With one to spare, in which the copying loop marks the end. */
static BlPatches
take_patches (BlArena *arena, uint16_t count)
{
  BlPatch *first = bl_arena_take (arena, (count + 1) * sizeof (BlPatch));

  return (BlPatches){ first, first };
}

static bool
has_room_for_clean_bitmap (const BlPackHeader *header, const BlRing *ring)
{
  return header->tables_size + header->grids_size + header->graphics_size
             + (2 * header->playfield_count + 1) * ring->bytes
         <= MOST_BYTES_WITH_CLEAN_BITMAP;
}

static uint16_t
most_tile_patches (const BlAmigaPlayfield *playfield, const BlPack *pack)
{
  const BlPackPlayfield *layout = playfield->layout;
  uint16_t count = BL_RING_MAX_RUNS + (playfield->has_bobs ? BL_MAX_PICKUP_LINKS : 0);

  if (layout->sector_columns == 0)
    return count;

  BlFar index = pack->grids + layout->animated;
  uint32_t list_bytes = bl_far_read32 (index + 4 * bl_multiply (layout->sector_columns, layout->sector_rows))
                        - bl_far_read32 (index);

  return count
         + bl_clamp (list_bytes / sizeof (BlPackBlock), 0, playfield->ring.rows * playfield->ring.columns);
}

/* A Bob across the wrap line has two. */
static uint16_t
most_bob_patches (const BlPack *pack)
{
  const BlPackActorList *pool = bl_pack_table (pack, pack->header->actor_list);
  int32_t actors = pack->header->spare_actors + (pack->header->actor_list == 0 ? 0 : pool->actor_count);

  return 2 * (1 + bl_clamp (actors, 0, BL_MAX_AWAKE));
}

void
bl_amiga_playfield_start (BlAmigaPlayfield *playfield, const BlPack *pack, uint16_t index, BlArena *arena)
{
  const BlPackHeader *header = pack->header;
  const BlPackPlayfield *layout = &pack->playfields[index];
  BlRing *ring = &playfield->ring;
  bool has_bobs = index == header->actor_playfield && header->bob_count != 0;

  bl_ring_start (ring, header, layout, header->speed);
#ifdef __m68k__
  ring->map_origin += (uintptr_t) pack->grids;
#endif
  playfield->layout = layout;
  playfield->has_bobs = has_bobs;
  playfield->drawn = bl_arena_take (arena, ring->bytes);
  playfield->other = has_bobs || layout->sector_columns != 0 ? bl_arena_take (arena, ring->bytes) : NULL;
  playfield->clean =
      has_bobs && has_room_for_clean_bitmap (header, ring) ? bl_arena_take (arena, ring->bytes) : NULL;
  playfield->tile = (BlTileBlit){
    .tiles = pack->graphics + layout->tiles,
    .tile_bytes = layout->tile_bytes,
    .size = bl_blit_size (1, layout->tile_bytes / 2),
    .bitmap = playfield->clean != NULL ? playfield->clean : playfield->drawn,
    .sequences = pack->grids + layout->sequences,
    .to_masks = (int32_t) (layout->masks - layout->tiles),
    .masked_count = layout->masked_count,
    .close_count = layout->close_count,
  };

  uint16_t tiles = most_tile_patches (playfield, pack);
  uint16_t parts = has_bobs ? most_bob_patches (pack) : 0;

  playfield->new_tiles = take_patches (arena, tiles);
  playfield->old_tiles = take_patches (arena, tiles);
  playfield->bobs = take_patches (arena, parts);
  playfield->other_bobs = take_patches (arena, parts);
}

/* A whole run is one patch. */
static void
list_runs (BlAmigaPlayfield *playfield, const BlRun *run, const BlRun *end)
{
  uint16_t one_word_less = playfield->tile.size - 1;

  for (; run != end; run++)
    *playfield->new_tiles.end++ = (BlPatch){
      .map = run->map,
      .size = run->direction == BL_RUN_DOWN ? bl_multiply (one_word_less, run->count) + 1
                                            : (uint16_t) (one_word_less + run->count),
      .offset = run->buffer,
    };
}

/* The window has yet to move. What enters it then is drawn afresh anyway. */
static void
list_changes (BlAmigaPlayfield *playfield, const BlScroll *scroll, const BlChanges *changes)
{
  const BlRing *ring = &playfield->ring;
  uint16_t left = (ring->left >> 1) - 1;
  uint16_t top = ((scroll->y - (int16_t) (scroll->y - ring->tile_y)) >> BL_TILE_SHIFT) - 1;

#ifdef __m68k__
  playfield->new_tiles.end =
      BL_CALL_ASSEMBLY (bl_amiga_list_changes, playfield, changes, (uint32_t) left << 16 | top);
#else
  BlPatch *patch = playfield->new_tiles.end;
  uint16_t last_row = UINT16_MAX;
  uint16_t next_column = 0;

  for (const BlPackBlock *block = changes->blocks, *end = block + changes->count; block != end; block++)
    {
      uint16_t column = block->column - left;
      uint16_t row = block->row - top;

      if (column >= (uint16_t) ring->columns || row >= (uint16_t) ring->rows)
        continue;
      /* Neighbours in a row share a patch. */
      if (row == last_row && column == next_column)
        patch[-1].size++;
      else
        {
          int16_t slot = bl_ring_slot (ring, row);
          uint32_t x = ring->left + 2 * column;

          *patch++ =
              (BlPatch){ ring->slot_maps[slot] + x, 0, playfield->tile.size, ring->slot_offsets[slot] + x };
        }
      last_row = row;
      next_column = column + 1;
    }
  playfield->new_tiles.end = patch;
#endif
}

/* Into `drawn`. */
static inline void
copy_patches (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlPatches *patches,
              const uint8_t *source)
{
  BlTileBlit *tile = &playfield->tile;

  if (patches->first == patches->end)
    return;
  tile->copy_source = source;
#ifdef __m68k__
  BL_CALL_ASSEMBLY (bl_amiga_copy_patches, playfield, patches->first, patches->end);
#else
  blitter->control = BL_BLIT_COPY;
  blitter->masks = BL_BLIT_ALL_WORDS;
  for (const BlPatch *patch = patches->first; patch != patches->end; patch++)
    {
      blitter->a = tile->copy_source + patch->offset;
      blitter->d = playfield->drawn + patch->offset;
      blitter->a_modulo = blitter->d_modulo =
          playfield->ring.row_bytes - 2 * (patch->size & BL_BLIT_WORDS_MASK);
      bl_blitter_start (blitter, patch->size);
    }
#endif
}

#ifndef __m68k__
static void
blit_tile (const BlAmigaPlayfield *playfield, BlBlitter *blitter, const uint8_t *image, bool is_masked,
           uint8_t *target, uint16_t rows)
{
  blitter->control = is_masked ? BL_BLIT_CUT : BL_BLIT_COPY;
  blitter->masks = BL_BLIT_ALL_WORDS;
  blitter->a = is_masked ? image + playfield->tile.to_masks : image;
  blitter->b = image;
  blitter->c = blitter->d = target;
  blitter->a_modulo = blitter->b_modulo = 0;
  blitter->c_modulo = blitter->d_modulo = playfield->ring.row_bytes - 2;
  bl_blitter_start (blitter, bl_blit_size (1, rows));
}

static void
blit_patch (const BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlTileAnimation *tile_animation,
            const BlPatch *patch, bool is_close_only)
{
  const BlTileBlit *tile = &playfield->tile;
  size_t skipped = patch->skipped;
  size_t rows_left = patch->size >> BL_BLIT_ROWS_SHIFT;
  uint8_t *target = tile->bitmap + patch->offset;

  for (BlFar cells = tile_animation->pack->grids + patch->map; rows_left > 0;
       cells += playfield->ring.map_stride, skipped = 0)
    {
      size_t rows = bl_clamp (tile->tile_bytes / 2 - skipped, 0, rows_left);

      for (size_t i = 0; i < (patch->size & BL_BLIT_WORDS_MASK); i++)
        {
          size_t number =
              bl_tile_animation_tile (tile_animation, playfield->layout, bl_far_read16 (cells + 2 * i));

          if (!is_close_only || number < tile->close_count)
            blit_tile (playfield, blitter, tile->tiles + number * tile->tile_bytes + 2 * skipped,
                       is_close_only && number < tile->masked_count, target + 2 * i, rows);
        }
      rows_left -= rows;
      target += rows * playfield->ring.row_bytes;
    }
}
#endif

/* From the tiles, into the bitmap that takes them. */
static inline void
draw_patches (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlTileAnimation *tile_animation,
              const BlPatches *patches, bool is_close_only)
{
#ifdef __m68k__
  if (patches->first == patches->end)
    return;
  if (is_close_only)
    BL_CALL_ASSEMBLY (bl_amiga_cover_patches, playfield, patches->first, patches->end);
  else
    BL_CALL_ASSEMBLY (bl_amiga_blit_patches, playfield, patches->first, patches->end);
#else
  for (const BlPatch *patch = patches->first; patch != patches->end; patch++)
    blit_patch (playfield, blitter, tile_animation, patch, is_close_only);
#endif
}

/* Draws the strips' shares, and adds them to `new_tiles`. */
static inline void
step_ring (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlTileAnimation *tile_animation,
           const BlScroll *scroll)
{
#ifdef __m68k__
  BL_CALL_ASSEMBLY (bl_amiga_step_ring, playfield, scroll->x, scroll->y);
#else
  BlRun runs[BL_RING_MAX_RUNS];

  playfield->first_run = playfield->new_tiles.end;
  list_runs (playfield, runs, bl_ring_step (&playfield->ring, scroll, runs));
  draw_patches (playfield, blitter, tile_animation,
                &(BlPatches){ playfield->first_run, playfield->new_tiles.end }, false);
#endif
}

static inline void
swap_bitmaps (BlAmigaPlayfield *playfield)
{
  uint8_t *hidden = playfield->other;

  playfield->other = playfield->drawn;
  playfield->drawn = hidden;
  if (playfield->clean == NULL)
    playfield->tile.bitmap = hidden;
}

void
bl_amiga_playfield_jump (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                         const BlTileAnimation *tile_animation, const BlScroll *scroll)
{
  BlRun runs[BL_RING_MAX_RUNS];

  playfield->tile.step_offsets = tile_animation->step_offsets;
  playfield->new_tiles.end = playfield->new_tiles.first;
  list_runs (playfield, runs, bl_ring_jump (&playfield->ring, scroll, runs));
  draw_patches (playfield, blitter, tile_animation, &playfield->new_tiles, false);
  if (playfield->clean != NULL)
    copy_patches (playfield, blitter, &playfield->new_tiles, playfield->clean);
  if (playfield->other != NULL)
    {
      swap_bitmaps (playfield);
      copy_patches (playfield, blitter, &playfield->new_tiles, playfield->other);
    }
  playfield->new_tiles.end = playfield->new_tiles.first;
  playfield->old_tiles.end = playfield->old_tiles.first;
  playfield->bobs.end = playfield->bobs.first;
  playfield->other_bobs.end = playfield->other_bobs.first;
}

static inline void
swap_patches (BlPatches *a, BlPatches *b)
{
  BlPatches first = *a;

  *a = *b;
  *b = first;
}

/* Brings the hidden bitmap up to the last step, without its Bobs. */
static inline void
catch_up (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlTileAnimation *tile_animation)
{
  if (playfield->has_bobs)
    {
      /* In the order of their making, since memory may have passed from one tile to another between them. */
      draw_patches (playfield, blitter, tile_animation, &playfield->bobs, false);
      playfield->bobs.end = playfield->bobs.first;
      draw_patches (playfield, blitter, tile_animation, &playfield->old_tiles, false);
    }
  else
    copy_patches (playfield, blitter, &playfield->old_tiles, playfield->other);
}

static inline void
draw_new_tiles (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlTileAnimation *tile_animation,
                const BlScroll *scroll)
{
  draw_patches (playfield, blitter, tile_animation, &playfield->new_tiles, false);
  step_ring (playfield, blitter, tile_animation, scroll);
}

void
bl_amiga_playfield_plan (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                         const BlTileAnimation *tile_animation, const BlScroll *scroll,
                         const BlChanges *changes)
{
  BlPatch *spent = playfield->old_tiles.first;

  playfield->old_tiles = playfield->new_tiles;
  playfield->new_tiles = (BlPatches){ spent, spent };
  if (playfield->other == NULL)
    return;
  swap_bitmaps (playfield);
  if (playfield->has_bobs)
    swap_patches (&playfield->bobs, &playfield->other_bobs);
  if (changes->count != 0)
    list_changes (playfield, scroll, changes);
  if (playfield->clean != NULL)
    draw_new_tiles (playfield, blitter, tile_animation, scroll);
}

void
bl_amiga_playfield_draw (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                         const BlTileAnimation *tile_animation, const BlScroll *scroll)
{
  if (playfield->clean != NULL)
    {
      copy_patches (playfield, blitter, &playfield->bobs, playfield->clean);
      playfield->bobs.end = playfield->bobs.first;
      copy_patches (playfield, blitter, &playfield->old_tiles, playfield->clean);
      copy_patches (playfield, blitter, &playfield->new_tiles, playfield->clean);
    }
  else
    {
      if (playfield->other != NULL)
        catch_up (playfield, blitter, tile_animation);
      draw_new_tiles (playfield, blitter, tile_animation, scroll);
    }
}

BL_NOINLINE void
bl_amiga_playfield_cover_bobs (BlAmigaPlayfield *playfield, BlBlitter *blitter,
                               const BlTileAnimation *tile_animation)
{
  const BlRing *ring = &playfield->ring;
  uint8_t *for_tiles = playfield->tile.bitmap;

  for (BlPatch *patch = playfield->bobs.first, *end = playfield->bobs.end; patch != end; patch++)
    {
      uint32_t place = bl_divide_both (patch->offset - ring->left, ring->line_bytes);

      patch->map = ring->slot_maps[(uint16_t) place >> BL_TILE_SHIFT] + ring->left + (place >> 16);
      patch->skipped = bl_multiply (place & (BL_TILE_SIZE - 1), ring->depth);
    }
  if (playfield->tile.close_count == 0)
    return;
  playfield->tile.bitmap = playfield->drawn;
  draw_patches (playfield, blitter, tile_animation, &playfield->bobs, true);
  playfield->tile.bitmap = for_tiles;
}
