/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/bitmaps/playfield.h"

#include "core/engine/amiga/bitmaps/copy-blits.h"
#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/base/inlining.h"
#include "core/engine/game/changed-tiles.h"

/* A level gets a clean bitmap only if its pack and all bitmaps then take no more than this. The machine still
 * has room for the player and a little sound. */
#define MOST_BYTES_WITH_CLEAN_BITMAP (256 * 1024u)
#define MOST_AGA_BYTES_WITH_CLEAN_BITMAP (1152 * 1024u)

/* A Bob across the wrap line has two patches. */
#define PATCHES_A_BOB 2

static BlPatches
take_patches (BlArena *arena, uint16_t count)
{
  BlPatch *first = bl_arena_take (arena, (count + 1) * sizeof (BlPatch));

  return (BlPatches){ first, first };
}

static bool
has_room_for_clean_bitmap (const BlPack *pack, const BlRing *ring)
{
  const BlPackHeader *header = pack->header;
  uint16_t rings =
      header->playfield_count - bl_pack_count_banded_playfields (pack) - (header->sprite_backdrop != 0);

  return !header->lacks_spare_memory
         && header->tables_size + header->grids_size + header->graphics_size + (2 * rings + 1) * ring->bytes
                <= (bl_pack_is_aga (header) ? MOST_AGA_BYTES_WITH_CLEAN_BITMAP
                                            : MOST_BYTES_WITH_CLEAN_BITMAP);
}

static void
start_strips (BlAmigaPlayfield *playfield, const BlPack *pack, uint16_t index, BlArena *arena)
{
  bl_strip_bitmap_start (&playfield->strips, pack, index, arena);
  playfield->drawn = pack->graphics + playfield->strips.layout->bitmap;
  playfield->other = playfield->clean = NULL;
  playfield->new_tiles = playfield->old_tiles = playfield->bobs = playfield->other_bobs =
      (BlPatches){ NULL, NULL };
  playfield->first_strip = NULL;
}

void
bl_amiga_playfield_start (BlAmigaPlayfield *playfield, const BlPack *pack, uint16_t index, BlArena *arena)
{
  const BlPackHeader *header = pack->header;
  const BlPackPlayfield *layout = &pack->playfields[index];
  BlRing *ring = &playfield->ring;
  bool has_bobs = index == header->actor_playfield && header->bob_count != 0;
  bool has_changes = layout->sector_columns != 0 || (index == header->actor_playfield && header->cells != 0);

  bl_ring_start (ring, header, layout);

  uint16_t tiles = BL_RING_MAX_PATCHES + bl_most_changed_runs (pack, index, ring->rows * ring->columns);
  uint16_t bobs = has_bobs ? PATCHES_A_BOB * bl_actor_pool_capacity (pack) : 0;

  playfield->source = (BlTileSource){
    .ring = ring,
    .layout = layout,
    .grids = pack->grids,
    .sequences = pack->grids + layout->sequences,
    .tiles = pack->graphics + layout->tiles,
    .slot_bytes = BL_TILE_SIZE * ring->line_bytes,
  };
  playfield->has_bobs = has_bobs;
  playfield->strips.layout = NULL;
  if (bl_pack_playfield_has_bands (layout))
    {
      start_strips (playfield, pack, index, arena);
      return;
    }
  playfield->drawn = bl_arena_take_bitmap (arena, ring->bytes);
  playfield->other = has_bobs || has_changes ? bl_arena_take_bitmap (arena, ring->bytes) : NULL;
  playfield->clean =
      has_bobs && has_room_for_clean_bitmap (pack, ring) ? bl_arena_take_bitmap (arena, ring->bytes) : NULL;
  playfield->new_tiles = take_patches (arena, tiles);
  playfield->old_tiles = take_patches (arena, tiles);
  playfield->bobs = take_patches (arena, bobs);
  playfield->other_bobs = take_patches (arena, bobs);
}

static inline void
draw_runs (const BlAmigaPlayfield *playfield, const BlPatches *patches, uint8_t *bitmap)
{
  if (patches->first != patches->end)
    bl_blit_tile_runs (&playfield->source, bitmap, patches);
}

/* Copies them from `source` into the bitmap that is being drawn. */
static inline void
copy_patches (const BlAmigaPlayfield *playfield, const BlPatches *patches, const uint8_t *source)
{
  if (patches->first != patches->end)
    bl_blit_copies (playfield->source.blitter, patches, source, playfield->drawn, playfield->ring.row_bytes);
}

static inline void
empty (BlPatches *patches)
{
  patches->end = patches->first;
}

static inline void
swap_bitmaps (BlAmigaPlayfield *playfield)
{
  uint8_t *hidden = playfield->other;

  playfield->other = playfield->drawn;
  playfield->drawn = hidden;
}

static inline void
swap_patches (BlPatches *a, BlPatches *b)
{
  BlPatches first = *a;

  *a = *b;
  *b = first;
}

BL_COLD void
bl_amiga_playfield_jump (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlWorld *world,
                         const BlScroll *scroll)
{
  BlPatches *all = &playfield->new_tiles;

  playfield->source.blitter = blitter;
  playfield->source.animation = &world->tile_animation;
  if (bl_amiga_playfield_has_bands (playfield))
    {
      bl_strip_bitmap_jump (&playfield->strips, &playfield->source, playfield->drawn, world, scroll);
      return;
    }
  all->end = bl_ring_jump (&playfield->ring, scroll, all->first);
  draw_runs (playfield, all, playfield->clean != NULL ? playfield->clean : playfield->drawn);
  if (playfield->clean != NULL)
    copy_patches (playfield, all, playfield->clean);
  if (playfield->other != NULL)
    {
      swap_bitmaps (playfield);
      copy_patches (playfield, all, playfield->other);
    }
  empty (all);
  empty (&playfield->old_tiles);
  empty (&playfield->bobs);
  empty (&playfield->other_bobs);
  playfield->first_strip = all->first;
}

void
bl_amiga_playfield_plan (BlAmigaPlayfield *playfield, const BlWorld *world, uint16_t index)
{
  BlPatch *patches = playfield->new_tiles.first;

  if (bl_amiga_playfield_has_bands (playfield))
    {
      bl_strip_bitmap_plan (&playfield->strips, world, &world->scroll[index]);
      return;
    }
  if (playfield->other != NULL)
    {
      swap_bitmaps (playfield);
      swap_patches (&playfield->new_tiles, &playfield->old_tiles);
      swap_patches (&playfield->bobs, &playfield->other_bobs);
      patches = playfield->new_tiles.first;
      if (bl_has_changed_tiles (world))
        patches = bl_ring_list_changes (&playfield->ring, world, index, patches);
    }
  playfield->first_strip = patches;
  playfield->new_tiles.end = bl_ring_step (&playfield->ring, &world->scroll[index], patches);
  if (playfield->clean != NULL)
    draw_runs (playfield, &playfield->new_tiles, playfield->clean);
}

/* Patches go in the order of their making, since memory may have passed from one tile to another between
 * them. */
void
bl_amiga_playfield_draw (BlAmigaPlayfield *playfield)
{
  if (playfield->clean != NULL)
    {
      copy_patches (playfield, &playfield->bobs, playfield->clean);
      copy_patches (playfield, &playfield->old_tiles, playfield->clean);
      copy_patches (playfield, &playfield->new_tiles, playfield->clean);
      return;
    }
  if (bl_amiga_playfield_has_bands (playfield))
    {
      if (playfield->strips.stale_turns != 0)
        bl_strip_bitmap_draw (&playfield->strips, &playfield->source, playfield->drawn);
      return;
    }
  if (playfield->has_bobs)
    {
      if (playfield->bobs.first != playfield->bobs.end)
        bl_blit_tile_areas (&playfield->source, playfield->drawn, &playfield->bobs);
      draw_runs (playfield, &playfield->old_tiles, playfield->drawn);
    }
  else if (playfield->other != NULL)
    copy_patches (playfield, &playfield->old_tiles, playfield->other);
  draw_runs (playfield, &playfield->new_tiles, playfield->drawn);
}
