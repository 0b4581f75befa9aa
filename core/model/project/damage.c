/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/damage.h"

#include "core/model/art/sheet-edits.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/level/parallax.h"
#include "core/model/level/tile-pixels.h"

/* Past so many changes in a chunk, all of it counts as damaged: placing each tile would slow a large fill. */
#define MOST_PLACED 128

/* A view of more cells is redrawn sooner than it is searched for repainted tiles. */
#define MOST_SEARCHED_CELLS 16384

typedef enum
{
  ART_SAME,
  ART_REPAINTED,
  ART_OTHER,
} ArtChange;

static ArtChange
compare_art (const BlProject *a, const BlProject *b)
{
  ArtChange change = ART_SAME;

  if (a->tilesets->len != b->tilesets->len || memcmp (&a->palette, &b->palette, sizeof a->palette) != 0)
    return ART_OTHER;
  for (guint i = 0; i < a->tilesets->len; i++)
    {
      if (bl_project_get_tileset (a, i) == bl_project_get_tileset (b, i))
        continue;
      if (!bl_tileset_is_only_repainted (bl_project_get_tileset (a, i), bl_project_get_tileset (b, i)))
        return ART_OTHER;
      change = ART_REPAINTED;
    }
  return change;
}

static gboolean
same_layer_but_for_cells (const BlLayer *a, const BlLayer *b)
{
  return a->kind == b->kind && a->playfield == b->playfield && a->visible == b->visible
         && a->is_marker == b->is_marker && a->left_out == b->left_out && a->flags == b->flags
         && a->offset_x == b->offset_x && a->offset_y == b->offset_y
         && bl_layer_get_blockout (a) == bl_layer_get_blockout (b);
}

static gboolean
same_level_but_for_cells (const BlLevel *a, const BlLevel *b)
{
  if (a->width != b->width || a->height != b->height || a->cell_width != b->cell_width
      || a->cell_height != b->cell_height || a->backdrop != b->backdrop || a->layers->len != b->layers->len
      || a->playfields->len != b->playfields->len)
    return FALSE;
  for (guint i = 0; i < a->playfields->len; i++)
    if (!bl_playfield_equal (bl_level_get_playfield (a, i), bl_level_get_playfield (b, i)))
      return FALSE;
  for (guint i = 0; i < a->layers->len; i++)
    if (!same_layer_but_for_cells (bl_level_get_layer (a, i), bl_level_get_layer (b, i)))
      return FALSE;
  return TRUE;
}

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlLayer *layer;
  const BlProject *before;
  GArray *damage;
  GHashTable *is_repainted; /* for each tile that has been compared */
} Search;

static BlRect
cell_area (const Search *search, const BlProject *project, BlCell cell, int column, int row)
{
  const BlLevel *level = search->level;
  BlRect area = { column * level->cell_width, row * level->cell_height, level->cell_width,
                  level->cell_height };
  BlPlacement placement;

  if (bl_placement_init (&placement, project, level, search->layer, cell, column, row))
    return bl_rect_union (area, placement.bounds);
  return area;
}

static BlRect
chunk_area (const Search *search, BlPoint corner)
{
  const BlLevel *level = search->level;
  BlRect reach = bl_rect_union (bl_layer_find_reach (search->project, level, search->layer),
                                (BlRect){ 0, 0, level->cell_width, level->cell_height });

  return (BlRect){ reach.x + corner.x * level->cell_width, reach.y + corner.y * level->cell_height,
                   reach.width + (BL_CHUNK_SIDE - 1) * level->cell_width,
                   reach.height + (BL_CHUNK_SIDE - 1) * level->cell_height };
}

/* `corner` is the chunk's first cell. */
static BlRect
compare_chunks (const Search *search, BlSpan before, BlSpan after, BlPoint corner)
{
  int changed[MOST_PLACED];
  int count = 0;
  BlRect area = { 0 };

  for (int i = 0; i < BL_CHUNK_CELLS; i++)
    {
      changed[count] = i;
      count += !bl_cell_equal (bl_span_get (before, i), bl_span_get (after, i));
      if (count == MOST_PLACED)
        return chunk_area (search, corner);
    }
  for (int i = 0; i < count; i++)
    {
      int column = corner.x + changed[i] % BL_CHUNK_SIDE;
      int row = corner.y + changed[i] / BL_CHUNK_SIDE;

      area = bl_rect_union (
          area, cell_area (search, search->before, bl_span_get (before, changed[i]), column, row));
      area = bl_rect_union (
          area, cell_area (search, search->project, bl_span_get (after, changed[i]), column, row));
    }
  return area;
}

static void
wrap_span (int *start, int *length, int repeat)
{
  if (repeat == 0)
    return;
  *start = bl_floor_mod (*start, repeat);
  if (*start + *length <= repeat)
    return;
  *start = 0;
  *length = repeat;
}

/* In a playfield that repeats, what lies outside the period can also show inside it. */
static void
add_damage (GArray *damage, const BlLevel *level, BlDamage part)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, part.playfield);
  BlDamage wrapped = part;

  wrap_span (&wrapped.area.x, &wrapped.area.width, playfield->repeat_width);
  wrap_span (&wrapped.area.y, &wrapped.area.height, playfield->repeat_height);
  g_array_append_val (damage, part);
  if (memcmp (&wrapped.area, &part.area, sizeof part.area) != 0)
    g_array_append_val (damage, wrapped);
}

static void
compare_grids (const Search *search, const BlGrid *before)
{
  const BlGrid *after = search->layer->grid;

  for (int i = 0; before != after && i < after->chunk_columns * after->chunk_rows; i++)
    if (before->chunks[i] != after->chunks[i])
      {
        BlPoint corner = { i % after->chunk_columns * BL_CHUNK_SIDE,
                           i / after->chunk_columns * BL_CHUNK_SIDE };
        BlDamage part = { .playfield = search->layer->playfield,
                          .area = compare_chunks (search, bl_grid_chunk_span (before, i),
                                                  bl_grid_chunk_span (after, i), corner) };

        if (!bl_rect_is_empty (part.area))
          add_damage (search->damage, search->level, part);
      }
}

static gboolean
shows_repainted_tile (const Search *search, const BlPlacement *placement)
{
  const BlTileset *old = bl_project_find_tileset (search->before, placement->tileset->id);
  guint id = bl_placement_get_drawn_id (placement);
  gpointer is_repainted;

  if (old == placement->tileset)
    return FALSE;
  if (!g_hash_table_lookup_extended (search->is_repainted, bl_tile_key (old->id, id), NULL, &is_repainted))
    {
      is_repainted = GINT_TO_POINTER (
          id >= old->tiles->len
          || bl_tileset_box_differs (old, placement->tileset, bl_tileset_get_tile (old, id)->box));
      g_hash_table_insert (search->is_repainted, bl_tile_key (old->id, id), is_repainted);
    }
  return GPOINTER_TO_INT (is_repainted);
}

static void
damage_if_repainted (const BlPlacement *placement, gpointer data)
{
  const Search *search = data;
  BlDamage part = { search->layer->playfield, bl_placement_get_shown (placement) };

  if (shows_repainted_tile (search, placement))
    g_array_append_val (search->damage, part);
}

/* Returns FALSE if the view is too large to search. */
static gboolean
find_repainted_tiles (Search *search, BlRect view)
{
  BlRect cells = bl_rect_to_cells (view, search->level->cell_width, search->level->cell_height);

  if ((gint64) cells.width * cells.height > MOST_SEARCHED_CELLS)
    return FALSE;
  bl_layer_foreach_placement (search->project, search->level, search->layer, view, damage_if_repainted,
                              search);
  return TRUE;
}

GArray *
bl_level_find_damage_in_view (const BlProject *before, const BlProject *after, guint level_index,
                              BlViewFunc get_view, gconstpointer data)
{
  if (level_index >= before->levels->len || level_index >= after->levels->len)
    return NULL;

  const BlLevel *old_level = bl_project_get_level (before, level_index);
  const BlLevel *level = bl_project_get_level (after, level_index);
  ArtChange art = compare_art (before, after);

  if (art == ART_OTHER || (art == ART_REPAINTED && get_view == NULL)
      || !same_level_but_for_cells (old_level, level))
    return NULL;

  g_autoptr (GArray) damage = g_array_new (FALSE, FALSE, sizeof (BlDamage));
  g_autoptr (GHashTable) is_repainted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < level->layers->len; i++)
    {
      Search search = { after, level, bl_level_get_layer (level, i), before, damage, is_repainted };

      if (search.layer->kind != BL_LAYER_TILES)
        continue;
      compare_grids (&search, bl_level_get_layer (old_level, i)->grid);
      if (art == ART_REPAINTED && !find_repainted_tiles (&search, get_view (search.layer->playfield, data)))
        return NULL;
    }
  return g_steal_pointer (&damage);
}

GArray *
bl_level_find_damage (const BlProject *before, const BlProject *after, guint level_index)
{
  return bl_level_find_damage_in_view (before, after, level_index, NULL, NULL);
}
