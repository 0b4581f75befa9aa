/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/wang-edits.h"

static const BlPoint spots[BL_WANG_PLACES] = { { 1, 0 }, { 2, 0 }, { 2, 1 }, { 2, 2 },
                                               { 1, 2 }, { 0, 2 }, { 0, 1 }, { 0, 0 } };

BlPoint
bl_wang_spot (BlPoint cell, BlWangPlace place)
{
  return (BlPoint){ 2 * cell.x + spots[place].x, 2 * cell.y + spots[place].y };
}

BlRect
bl_wang_cells_around (BlPoint spot)
{
  return (BlRect){ bl_floor_div (spot.x - 1, 2), bl_floor_div (spot.y - 1, 2), spot.x % 2 == 0 ? 2 : 1,
                   spot.y % 2 == 0 ? 2 : 1 };
}

BlWangPlace
bl_wang_place_at (BlPoint cell, BlPoint spot)
{
  static const guint8 places[3][3] = { { BL_WANG_TOP_LEFT, BL_WANG_TOP, BL_WANG_TOP_RIGHT },
                                       { BL_WANG_LEFT, BL_WANG_PLACES, BL_WANG_RIGHT },
                                       { BL_WANG_BOTTOM_LEFT, BL_WANG_BOTTOM, BL_WANG_BOTTOM_RIGHT } };

  return places[spot.y - 2 * cell.y][spot.x - 2 * cell.x];
}

BlWangPlace
bl_wang_find_place (BlWangKind kind, BlRect box, BlPoint pixel)
{
  BlWangPlace nearest = BL_WANG_TOP;
  double least = G_MAXDOUBLE;

  for (int place = 0; place < BL_WANG_PLACES; place++)
    {
      double across = 2 * (pixel.x - box.x + 0.5) / box.width - spots[place].x;
      double down = 2 * (pixel.y - box.y + 0.5) / box.height - spots[place].y;

      if (bl_wang_kind_has (kind, place) && across * across + down * down < least)
        {
          least = across * across + down * down;
          nearest = place;
        }
    }
  return nearest;
}

BlWangId
bl_wang_id_flip (BlWangId id, guint flips)
{
  BlWangId flipped;

  /* A mirror turns the clockwise order round, about the place that lies on its axis. */
  for (int place = 0; place < BL_WANG_PLACES; place++)
    {
      int to = flips & BL_FLIP_DIAGONAL ? 2 * BL_WANG_TOP_LEFT - place : place;

      to = flips & BL_FLIP_HORIZONTAL ? 2 * BL_WANG_TOP - to : to;
      to = flips & BL_FLIP_VERTICAL ? 2 * BL_WANG_RIGHT - to : to;
      flipped.terrains[bl_floor_mod (to, BL_WANG_PLACES)] = id.terrains[place];
    }
  return flipped;
}

const BlWangSet *
bl_project_find_wang_set (const BlProject *project, guint number, guint *tileset, guint *index)
{
  *index = number;
  for (*tileset = 0; *tileset < project->tilesets->len; (*tileset)++)
    {
      const GPtrArray *sets = bl_project_get_tileset (project, *tileset)->wang_sets;

      if (*index < sets->len)
        return sets->pdata[*index];
      *index -= sets->len;
    }
  return NULL;
}

BlWangSet *
bl_project_edit_wang_set (BlProject *project, guint number)
{
  guint tileset, index;

  bl_project_find_wang_set (project, number, &tileset, &index);
  return bl_shared_edit (&bl_project_edit_tileset (project, tileset)->wang_sets->pdata[index]);
}

guint
bl_project_add_wang_set (BlProject *project, guint tileset, BlWangSet *set)
{
  guint count = 0;

  g_ptr_array_add (bl_project_edit_tileset (project, tileset)->wang_sets, set);
  for (guint i = 0; i <= tileset; i++)
    count += bl_project_get_tileset (project, i)->wang_sets->len;
  return count - 1;
}

void
bl_project_remove_wang_set (BlProject *project, guint number)
{
  guint tileset, index;

  if (bl_project_find_wang_set (project, number, &tileset, &index) != NULL)
    g_ptr_array_remove_index (bl_project_edit_tileset (project, tileset)->wang_sets, index);
}

gboolean
bl_wang_set_mark (BlWangSet *set, guint tile, BlWangPlace place, guint terrain)
{
  BlWangId before = bl_wang_set_get_id (set, tile);
  BlWangId id = before;

  for (guint i = 0; i < BL_WANG_PLACES; i++)
    if ((i == place || place == BL_WANG_PLACES) && bl_wang_kind_has (set->kind, i))
      id.terrains[i] = terrain;
  bl_wang_set_put_id (set, tile, id);
  return memcmp (&id, &before, sizeof id) != 0;
}

void
bl_wang_set_remove_terrain (BlWangSet *set, guint terrain)
{
  g_array_remove_index (set->terrains, terrain - 1);
  for (guint tile = 0; tile < set->ids->len; tile++)
    for (int place = 0; place < BL_WANG_PLACES; place++)
      {
        guint8 *mark = &g_array_index (set->ids, BlWangId, tile).terrains[place];

        *mark = *mark == terrain ? 0 : *mark - (*mark > terrain);
      }
}

guint
bl_wang_set_count_tiles (const BlWangSet *set, guint terrain)
{
  guint count = 0;

  for (guint tile = 0; tile < set->ids->len; tile++)
    count +=
        memchr (g_array_index (set->ids, BlWangId, tile).terrains, (int) terrain, BL_WANG_PLACES) != NULL;
  return count;
}
