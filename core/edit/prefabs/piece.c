/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/prefabs/piece.h"

#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/objects/object-geometry.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/prefabs/piece-links.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/paste.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/level/tile-placement.h"

#define LARGEST_MARGIN 32 /* cells */
#define CORNER_COLUMN "column"
#define CORNER_ROW "row"

static BlLayer *
add_layer (BlLevel *piece, const BlLevel *level, const BlLayer *layer)
{
  BlLayer *copy = bl_layer_copy_empty (layer, piece);

  bl_shared_set (&copy->auto_layer, NULL);
  copy->playfield = 0;
  copy->locked = FALSE;
  copy->visible = layer->kind == BL_LAYER_OBJECTS || bl_level_shows_layer (level, layer);
  return bl_level_insert_layer (piece, -1, copy);
}

/* `origin` is the level's cell at which the piece starts. Returns the new layer, or NULL if the cells are
 * empty. */
static BlLayer *
copy_cells (BlLevel *piece, const BlLevel *level, const BlLayer *layer, const BlSelection *cells,
            BlPoint origin)
{
  g_autoptr (BlGrid) stamp = bl_area_copy (layer->grid, cells);

  if (stamp == NULL)
    return NULL;

  BlLayer *copy = add_layer (piece, level, layer);

  bl_grid_paste (bl_layer_edit_grid (copy), stamp,
                 (BlPoint){ cells->bounds.x - origin.x, cells->bounds.y - origin.y });
  return copy;
}

static void
copy_auto_layer (BlLevel *piece, const BlLevel *level, const BlLayer *layer, const BlSelection *cells,
                 BlPoint origin)
{
  g_autoptr (BlSelection) generated = bl_layer_select_generated (layer, cells);
  g_autoptr (BlSelection) by_hand = bl_selection_combine (cells, generated, BL_SELECT_SUBTRACT);
  BlLayer *copy = copy_cells (piece, level, layer, generated, origin);

  if (copy != NULL)
    bl_properties_set_default (&copy->properties, BL_GENERATED_PROPERTY, BL_PROPERTY_BOOL, "true");
  copy_cells (piece, level, layer, by_hand, origin);
}

static void
copy_objects (BlLevel *piece, const BlLevel *level, const BlLayer *layer, BlIds *ids, BlPoint origin)
{
  BlLayer *copy = NULL;

  for (guint i = 0; i < layer->objects->len; i++)
    if (bl_ids_has (ids, bl_layer_get_object (layer, i)->id))
      {
        BlObject *object = bl_shared_copy (bl_layer_get_object (layer, i));

        if (copy == NULL)
          copy = add_layer (piece, level, layer);
        copy->offset_x = copy->offset_y = 0;
        bl_object_shift (object, layer->offset_x - origin.x * level->cell_width,
                         layer->offset_y - origin.y * level->cell_height);
        g_ptr_array_add (copy->objects, object);
      }
}

static void
copy_layer (BlLevel *piece, const BlLevel *level, BlLevelArea area, guint index, BlIds *ids)
{
  const BlLayer *layer = bl_level_get_layer (level, index);
  BlPoint origin = { area.cells->bounds.x, area.cells->bounds.y };
  /* An auto layer becomes two, if the piece can have one more. */
  gboolean has_room = piece->layers->len + level->layers->len - index < BL_MAX_LAYERS;

  if (layer->kind == BL_LAYER_OBJECTS)
    copy_objects (piece, level, layer, ids, origin);
  else if (bl_level_area_is_auto_tiled (level, area, index) && has_room)
    copy_auto_layer (piece, level, layer, area.cells, origin);
  else if (bl_level_area_has_layer (area, index))
    copy_cells (piece, level, layer, area.cells, origin);
}

/* Layers of one name are told apart by their order, so an empty one must stay below a namesake. */
static void
remove_empty_layers (BlLevel *piece, guint64 empty)
{
  for (guint i = piece->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (piece, i);
      gboolean is_needed = !(empty >> i & 1);

      for (guint j = i + 1; j < piece->layers->len; j++)
        is_needed |= bl_level_get_layer (piece, j)->kind == layer->kind
                     && g_str_equal (bl_level_get_layer (piece, j)->name, layer->name);
      if (!is_needed)
        g_ptr_array_remove_index (piece->layers, i);
    }
}

BlLevel *
bl_piece_copy (const BlProject *project, const BlLevel *level, BlLevelArea area)
{
  if (area.cells == NULL)
    return NULL;

  BlRect bounds = area.cells->bounds;
  guint64 empty = 0; /* a bit for the index of each of the piece's layers */
  g_autoptr (BlIds) ids = bl_level_area_find_objects (project, level, area);
  g_autoptr (BlLevel) piece =
      bl_level_new (level->name, bounds.width, bounds.height, level->cell_width, level->cell_height);

  piece->backdrop = level->backdrop;
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);
      guint count = piece->layers->len;

      copy_layer (piece, level, area, i, ids);
      if (piece->layers->len > count)
        g_array_index (piece->playfields, BlPlayfield, 0) =
            (BlPlayfield){ playfield->parallax_x, playfield->parallax_y };
      else
        {
          add_layer (piece, level, layer);
          empty |= G_GUINT64_CONSTANT (1) << count;
        }
    }
  remove_empty_layers (piece, empty);
  bl_piece_bind_links (project, piece, level);
  return piece->layers->len == 0 ? NULL : g_steal_pointer (&piece);
}

BlLevel *
bl_piece_flip (const BlProject *project, const BlLevel *piece, BlFlip flip)
{
  BlLevel *flipped = bl_shared_copy (piece);
  g_autoptr (BlSelection) all = bl_selection_new_rect ((BlRect){ 0, 0, piece->width, piece->height });
  g_autoptr (BlIds) ids = bl_level_list_object_ids (piece);

  bl_level_area_flip (project, flipped, (BlLevelArea){ all, G_MAXUINT64 }, ids, flip);
  return flipped;
}

typedef struct
{
  const BlProject *project;
  const BlLevel *from;
  const BlLevel *to;
} Fit;

static int
scale_length (int length, int from, int to)
{
  return (int) CLAMP ((gint64) length * to / from, -BL_MAX_POSITION, BL_MAX_POSITION);
}

static BlPoint
scale_point (const Fit *fit, BlPoint point)
{
  return (BlPoint){ scale_length (point.x, fit->from->cell_width, fit->to->cell_width),
                    scale_length (point.y, fit->from->cell_height, fit->to->cell_height) };
}

/* An actor keeps its size, and its foot moves. A shape is stretched. */
static void
fit_object (const Fit *fit, const BlLayer *layer, BlObject *object)
{
  gboolean is_actor = bl_object_is_actor (fit->project, object);
  BlPoint anchor = is_actor ? bl_object_foot (layer, object) : (BlPoint){ object->x, object->y };
  BlPoint moved = scale_point (fit, anchor);
  BlPoint size = scale_point (fit, (BlPoint){ object->width, object->height });

  bl_object_shift (object, moved.x - anchor.x, moved.y - anchor.y);
  if (is_actor)
    return;
  object->width = size.x;
  object->height = size.y;
  for (guint i = 0; i < object->points->len; i++)
    g_array_index (object->points, BlPoint, i) =
        scale_point (fit, g_array_index (object->points, BlPoint, i));
}

static BlCell
limit_offset (BlCell cell, BlPoint at, gconstpointer data)
{
  const Fit *fit = data;
  const BlTileset *tileset = bl_project_cell_tileset (fit->project, cell);
  int limit = tileset == NULL ? 0 : bl_offset_limit (tileset, fit->to);

  cell.offset_x = (gint8) CLAMP (cell.offset_x, -limit, limit);
  cell.offset_y = (gint8) CLAMP (cell.offset_y, -limit, limit);
  return cell;
}

BlLevel *
bl_piece_fit_cells (const BlProject *project, const BlLevel *piece, const BlLevel *level)
{
  if (piece->cell_width == level->cell_width && piece->cell_height == level->cell_height)
    return bl_shared_ref (piece);

  BlLevel *fitted = bl_shared_copy (piece);
  g_autoptr (BlSelection) all = bl_selection_new_rect ((BlRect){ 0, 0, piece->width, piece->height });
  Fit fit = { project, piece, level };

  fitted->cell_width = level->cell_width;
  fitted->cell_height = level->cell_height;
  for (guint i = 0; i < fitted->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (fitted, i);

      if (layer->kind == BL_LAYER_TILES)
        bl_area_edit (bl_layer_edit_grid (layer), all, limit_offset, &fit);
      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        fit_object (&fit, layer, bl_layer_edit_object (layer, j));
    }
  return fitted;
}

static BlProject *
to_project (const BlProject *art, const BlLevel *piece)
{
  BlProject *project = bl_shared_copy (art);

  g_ptr_array_set_size (project->levels, 0);
  g_ptr_array_add (project->levels, bl_shared_ref (piece));
  return project;
}

static void
extend_by_tile (const BlPlacement *placement, gpointer data)
{
  BlRect *extent = data;

  *extent = bl_rect_union (*extent, placement->bounds);
}

static BlRect
find_extent (const BlProject *art, const BlLevel *piece)
{
  BlRect extent = bl_level_bounds (piece);
  g_autoptr (GArray) geometries = bl_level_object_geometries (art, piece);

  for (guint i = 0; i < geometries->len; i++)
    extent = bl_rect_union (extent, g_array_index (geometries, BlObjectGeometry, i).bounds);
  for (guint i = 0; i < piece->layers->len; i++)
    if (bl_level_get_layer (piece, i)->kind == BL_LAYER_TILES)
      bl_layer_foreach_placement (art, piece, bl_level_get_layer (piece, i), bl_level_bounds (piece),
                                  extend_by_tile, &extent);
  return extent;
}

static int
find_margin (int first, int length, int side)
{
  return CLAMP (MAX (-first, first + length - side), 0, LARGEST_MARGIN);
}

BlProject *
bl_piece_to_drawing (const BlProject *art, const BlLevel *piece, BlPoint *origin, BlRect *extent)
{
  BlProject *project = to_project (art, piece);
  BlLevel *level = bl_project_edit_level (project, 0);
  BlRect covered = find_extent (art, piece);
  BlRect cells = bl_rect_to_cells (covered, piece->cell_width, piece->cell_height);

  g_array_index (level->playfields, BlPlayfield, 0) = (BlPlayfield){ 1, 1 };
  /* The largest pieces have no room for a margin, and are drawn without. */
  bl_project_resize_level (project, 0, piece->width + 2 * find_margin (cells.x, cells.width, piece->width),
                           piece->height + 2 * find_margin (cells.y, cells.height, piece->height),
                           BL_ANCHOR_MIDDLE, BL_ANCHOR_MIDDLE, NULL);
  *origin = (BlPoint){ (level->width - piece->width) / 2 * piece->cell_width,
                       (level->height - piece->height) / 2 * piece->cell_height };
  *extent = (BlRect){ covered.x + origin->x, covered.y + origin->y, covered.width, covered.height };
  return project;
}

static void
set_number (BlLevel *piece, const char *name, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  bl_properties_set (&piece->properties, name, BL_PROPERTY_INT, text);
}

BlProject *
bl_piece_to_clip (const BlProject *art, const BlLevel *piece, BlPoint corner)
{
  BlProject *clip = to_project (art, piece);

  set_number (bl_project_edit_level (clip, 0), CORNER_COLUMN, corner.x);
  set_number (bl_project_edit_level (clip, 0), CORNER_ROW, corner.y);
  return clip;
}

static gboolean
get_number (const BlLevel *piece, const char *name, int *number)
{
  const BlProperty *property = bl_properties_find (piece->properties, name);
  guint64 value = 0;
  gboolean is_found = property != NULL
                      && g_ascii_string_to_unsigned (property->value, 10, 0, BL_MAX_LEVEL_SIDE, &value, NULL);

  *number = (int) value;
  return is_found;
}

gboolean
bl_clip_get_piece_corner (const BlProject *clip, BlPoint *corner)
{
  const BlLevel *piece = bl_project_get_level (clip, 0);

  return get_number (piece, CORNER_COLUMN, &corner->x) && get_number (piece, CORNER_ROW, &corner->y);
}

static gboolean
transfer_layer (BlProject *project, const BlProject *source, BlLayer *layer, BlTask *task, GError **error)
{
  if (layer->kind == BL_LAYER_TILES)
    {
      g_autoptr (BlGrid) grid = bl_project_transfer_stamp (project, source, layer->grid, task, error);

      bl_shared_set (&layer->grid, grid);
      return grid != NULL;
    }

  GPtrArray *objects = bl_project_transfer_objects (project, source, layer->objects, task, error);

  g_ptr_array_unref (layer->objects);
  layer->objects = objects;
  return objects != NULL;
}

BlLevel *
bl_project_transfer_piece (BlProject *project, const BlProject *source, const BlLevel *piece, BlTask *task,
                           GError **error)
{
  g_autoptr (BlLevel) transferred = bl_shared_copy (piece);

  for (guint i = 0; i < piece->layers->len; i++)
    if (!transfer_layer (project, source, bl_level_edit_layer (transferred, i), task, error))
      return NULL;
  return g_steal_pointer (&transferred);
}
