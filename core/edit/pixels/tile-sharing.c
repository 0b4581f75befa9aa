/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/pixels/tile-sharing.h"

#include "core/edit/blockout/auto-references.h"
#include "core/model/level/tile-use.h"

typedef struct
{
  BlProject *project; /* the snapshot that was counted, without its art */
  GArray *uses;       /* guint for each tile */
} Count;

struct BlTileSharing
{
  Count counts[BL_MAX_TILESETS + 1]; /* by the tileset's id */
};

BlTileSharing *
bl_tile_sharing_new (void)
{
  return g_new0 (BlTileSharing, 1);
}

void
bl_tile_sharing_free (BlTileSharing *sharing)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sharing->counts); i++)
    {
      bl_shared_unref (sharing->counts[i].project);
      g_clear_pointer (&sharing->counts[i].uses, g_array_unref);
    }
  g_free (sharing);
}

static const guint *
count_uses (Count *count, const BlProject *project, const BlTileset *tileset)
{
  guint index = bl_project_tileset_index (project, tileset->id);

  if (count->uses == NULL)
    {
      g_autofree guint *uses = bl_tileset_count_uses (project, index);

      count->uses =
          g_array_append_vals (g_array_new (FALSE, TRUE, sizeof (guint)), uses, tileset->tiles->len);
    }
  else
    {
      g_array_set_size (count->uses, tileset->tiles->len);
      bl_tileset_recount_uses (count->project, project, index, &g_array_index (count->uses, guint, 0));
    }
  bl_shared_unref (count->project);
  count->project = bl_shared_copy (project);

  /* A snapshot that held the sheets would make the next pixel copy one. */
  while (count->project->tilesets->len > 0)
    bl_shared_unref (bl_project_steal_tileset (count->project, count->project->tilesets->len - 1));
  return &g_array_index (count->uses, guint, 0);
}

void
bl_tile_sharing_prepare (BlTileSharing *sharing, const BlProject *project, const BlTileset *tileset)
{
  if (sharing->counts[tileset->id].uses == NULL)
    count_uses (&sharing->counts[tileset->id], project, tileset);
}

static gboolean
overlaps (BlRect a, BlRect b)
{
  return !bl_rect_is_empty (bl_rect_intersect (a, b));
}

static gboolean
animation_has_frame_in (const BlAnimation *animation, guint tileset, BlRect box)
{
  for (guint i = 0; i < animation->frames->len; i++)
    {
      const BlFrame *frame = &g_array_index (animation->frames, BlFrame, i);
      BlRect mask = { frame->mask_x, frame->mask_y, frame->box.width, frame->box.height };

      if (frame->tileset == tileset
          && (overlaps (frame->box, box) || (frame->has_mask && overlaps (mask, box))))
        return TRUE;
    }
  return FALSE;
}

gboolean
bl_project_has_frame_in (const BlProject *project, guint tileset, BlRect box)
{
  for (guint i = 0; i < project->sprites->len; i++)
    for (guint j = 0; j < bl_project_get_sprite (project, i)->animations->len; j++)
      if (animation_has_frame_in (bl_sprite_get_animation (bl_project_get_sprite (project, i), j), tileset,
                                  box))
        return TRUE;
  return FALSE;
}

/* The boxes of a collection's tiles can overlap. */
static gboolean
shows_in_another_tile (const BlTileset *tileset, guint id, guint drawn)
{
  BlRect box = bl_tileset_get_tile (tileset, drawn)->box;

  for (guint other = 0; other < tileset->tiles->len; other++)
    {
      const BlTile *tile = bl_tileset_get_tile (tileset, other);

      if (other != drawn && overlaps (tile->box, box))
        return TRUE;
      for (guint i = 0; other != id && tile->frames != NULL && i < tile->frames->len; i++)
        if (g_array_index (tile->frames, BlTileFrame, i).tile == drawn)
          return TRUE;
    }
  return FALSE;
}

static gboolean
can_be_placed (const BlProject *project, const BlTileset *tileset, guint id)
{
  const BlTile *tile = bl_tileset_get_tile (tileset, id);

  for (guint i = 0; tile->probability > 0 && i < tileset->wang_sets->len; i++)
    if (!bl_wang_id_is_empty (bl_wang_set_get_id (tileset->wang_sets->pdata[i], id)))
      return TRUE;
  return bl_properties_find (tile->properties, "name") != NULL
         || bl_project_auto_rules_use_tile (project, tileset->id, id);
}

gboolean
bl_tile_sharing_is_shared (BlTileSharing *sharing, const BlProject *project, BlCell cell, guint drawn)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);

  if (can_be_placed (project, tileset, cell.tile) || can_be_placed (project, tileset, drawn)
      || shows_in_another_tile (tileset, cell.tile, drawn)
      || bl_project_has_frame_in (project, tileset->id, bl_tileset_get_tile (tileset, drawn)->box))
    return TRUE;

  const guint *uses = count_uses (&sharing->counts[tileset->id], project, tileset);

  return uses[cell.tile] > 1 || (drawn != cell.tile && uses[drawn] > 0);
}
