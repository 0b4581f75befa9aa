/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool that paints a prefab, or a pasted piece, on all its layers. */
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/tools/brush-random.h"
#include "ui/objects/object-drawing.h"
#include "ui/prefabs/current-prefab.h"
#include "ui/terrains/terrain-fill.h"

#include <glib/gi18n.h>

#define GHOST_KEY "bl-prefab-ghost"
#define GHOST_OPACITY 0.75

/* The drawing is kept, because most frames only move it. */
typedef struct
{
  BlProject *project; /* these four are what it was made from */
  BlLevel *piece;
  guint level_index;
  int flips;

  BlProject *drawing;
  GArray *geometries;
  BlPoint origin;
  BlRect extent;
  char *problem; /* why the last click painted nothing, or NULL */
} Ghost;

static void
clear_ghost (Ghost *ghost)
{
  bl_shared_unref (ghost->project);
  bl_shared_unref (ghost->piece);
  bl_shared_unref (ghost->drawing);
  g_clear_pointer (&ghost->geometries, g_array_unref);
  g_free (ghost->problem);
  *ghost = (Ghost){ 0 };
}

static void
free_ghost (gpointer ghost)
{
  clear_ghost (ghost);
  g_free (ghost);
}

static Ghost *
get_ghost (BlEditorState *state)
{
  if (g_object_get_data (G_OBJECT (state), GHOST_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (state), GHOST_KEY, g_new0 (Ghost, 1), free_ghost);
  return g_object_get_data (G_OBJECT (state), GHOST_KEY);
}

/* Returns the project whose tiles and sprites the piece shows. */
static const BlProject *
get_art (BlEditorState *state)
{
  return bl_editor_get_held_clip (state) != NULL ? bl_editor_get_held_clip (state)
                                                 : bl_editor_state_get_project (state);
}

/* A stroke paints on a lattice, so that its copies do not overlap. The first is at `place` 0, 0, so the
 * choice for that does not change while the pointer moves. */
static const BlLevel *
choose_piece (const BlToolContext *context, BlPoint place)
{
  const BlPrefab *prefab = bl_editor_get_prefab (context->state);
  const BlProject *clip = bl_editor_get_held_clip (context->state);
  int variation = bl_editor_get_variation (context->state);

  if (prefab == NULL)
    return clip == NULL ? NULL : bl_project_get_level (clip, 0);
  return variation >= 0
             ? bl_prefab_get_variation (prefab, variation)
             : bl_prefab_pick_variation (prefab, bl_brush_random_at (context->memory->seed, place));
}

/* It is fitted first, since the offsets that a flip gives depend on the size of a cell. */
static BlLevel *
fit_and_flip (BlEditorState *state, const BlLevel *piece)
{
  BlLevel *result = bl_piece_fit_cells (get_art (state), piece, bl_editor_state_get_level (state));

  for (BlFlip flip = BL_FLIP_HORIZONTAL; flip <= BL_FLIP_VERTICAL; flip++)
    if (bl_editor_state_get_number (state, BL_NUMBER_PREFAB_FLIPS) & flip)
      {
        g_autoptr (BlLevel) before = result;

        result = bl_piece_flip (get_art (state), before, flip);
      }
  return result;
}

/* Returns the size, in cells, that any of the variations fits in. */
static BlPoint
find_size (const BlToolContext *context)
{
  const BlPrefab *prefab = bl_editor_get_prefab (context->state);
  const BlLevel *first = choose_piece (context, (BlPoint){ 0 });
  BlPoint size = { first->width, first->height };

  for (guint i = 0;
       prefab != NULL && bl_editor_get_variation (context->state) < 0 && i < prefab->variations->len; i++)
    size = (BlPoint){ MAX (size.x, bl_prefab_get_variation (prefab, i)->width),
                      MAX (size.y, bl_prefab_get_variation (prefab, i)->height) };
  return size;
}

/* Variations of different heights stand on the same row, as trees on the ground do. */
static BlPoint
find_corner (const BlLevel *piece, BlPoint size, BlPoint cell)
{
  return (BlPoint){ cell.x - piece->width / 2, cell.y - size.y / 2 + size.y - piece->height };
}

static gboolean
paint (const BlToolContext *context, const BlLevel *piece, BlPoint corner)
{
  BlEditorState *state = context->state;
  const BlProject *clip = bl_editor_get_held_clip (state);
  g_autoptr (BlLevel) flipped = fit_and_flip (state, piece);
  g_autoptr (BlLevel) before = bl_shared_ref (bl_editor_state_get_level (state));
  BlProject *project = bl_document_edit (bl_editor_state_get_document (state));
  g_autoptr (GError) error = NULL;
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlLevel) own = clip == NULL ? bl_shared_ref (flipped)
                                         : bl_project_transfer_piece (project, clip, flipped, task, &error);

  if (own != NULL
      && bl_project_paint_piece (project, bl_editor_state_get_level_index (state), own, corner, &error))
    {
      bl_editor_mend_terrain (state, before);
      return TRUE;
    }
  bl_document_restart (bl_editor_state_get_document (state));
  bl_set_string (&get_ghost (state)->problem, error == NULL ? NULL : error->message);
  return FALSE;
}

/* The tool's memory holds the places that have their copies. */
static gboolean
paint_at (const BlToolContext *context, BlPoint size, BlPoint place)
{
  const BlLevel *level = bl_editor_state_get_level (context->state);
  const BlLevel *piece = choose_piece (context, place);
  BlPoint corner = find_corner (
      piece, size,
      (BlPoint){ context->start.cell.x + place.x * size.x, context->start.cell.y + place.y * size.y });

  if (bl_selection_contains (context->memory->held, place.x, place.y)
      || bl_rect_is_empty (bl_rect_intersect ((BlRect){ corner.x, corner.y, piece->width, piece->height },
                                              (BlRect){ 0, 0, level->width, level->height })))
    return FALSE;

  g_autoptr (BlSelection) here = bl_selection_new_rect ((BlRect){ place.x, place.y, 1, 1 });
  g_autoptr (BlSelection) painted = bl_selection_combine (context->memory->held, here, BL_SELECT_ADD);

  bl_shared_set (&context->memory->held, painted);
  return paint (context, piece, corner);
}

/* The pointer must go a whole piece further before there is another copy, so that an unsteady click paints
 * one. */
static BlPoint
find_place (const BlToolContext *context, BlPoint size, BlPoint cell)
{
  return (BlPoint){ (cell.x - context->start.cell.x) / size.x, (cell.y - context->start.cell.y) / size.y };
}

static gboolean
drag (const BlToolContext *context)
{
  if (choose_piece (context, (BlPoint){ 0 }) == NULL)
    return FALSE;

  BlPoint size = find_size (context);
  BlPoint from = find_place (context, size, context->previous.cell);
  BlPoint to = find_place (context, size, context->now.cell);
  int steps = MAX (1, MAX (ABS (to.x - from.x), ABS (to.y - from.y)));
  gboolean has_changed = FALSE;

  for (int i = 1; i <= steps; i++)
    has_changed |=
        paint_at (context, size,
                  (BlPoint){ from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps });
  return has_changed;
}

static gboolean
press (const BlToolContext *context)
{
  bl_shared_set (&context->memory->held, NULL);
  return drag (context);
}

static const Ghost *
update_ghost (BlEditorState *state, const BlLevel *piece)
{
  Ghost *ghost = get_ghost (state);
  const BlProject *project = bl_editor_state_get_project (state);
  guint level_index = bl_editor_state_get_level_index (state);
  int flips = bl_editor_state_get_number (state, BL_NUMBER_PREFAB_FLIPS);

  if (ghost->project == project && ghost->piece == piece && ghost->level_index == level_index
      && ghost->flips == flips)
    return ghost;

  g_autoptr (BlLevel) fitted = fit_and_flip (state, piece);
  char *problem = ghost->project == project ? g_steal_pointer (&ghost->problem) : NULL;

  bl_piece_drop_second_hero (bl_shared_edit (&fitted), bl_editor_state_get_level (state));
  clear_ghost (ghost);
  *ghost = (Ghost){ bl_shared_ref (project), bl_shared_ref (piece), level_index, flips, .problem = problem };
  ghost->drawing = bl_piece_to_drawing (get_art (state), fitted, &ghost->origin, &ghost->extent);
  ghost->geometries = bl_level_object_geometries (ghost->drawing, bl_project_get_level (ghost->drawing, 0));
  return ghost;
}

/* Names the piece, and says what a click will do that the ghost cannot show. */
static char *
describe (BlEditorState *state, const BlLevel *piece)
{
  const BlPrefab *prefab = bl_editor_get_prefab (state);
  const BlLevel *level = bl_editor_state_get_level (state);
  GString *text = g_string_new (prefab == NULL ? _ ("Pasted") : prefab->name);
  guint variation;

  if (prefab != NULL && prefab->variations->len > 1
      && g_ptr_array_find (prefab->variations, piece, &variation))
    g_string_append_printf (g_string_append (text, " · "), _ ("variation %u of %u"), variation + 1,
                            prefab->variations->len);
  if (piece->cell_width != level->cell_width || piece->cell_height != level->cell_height)
    g_string_append_printf (g_string_append (text, " · "), _ ("made for cells of %d×%d"), piece->cell_width,
                            piece->cell_height);
  for (guint i = 0; i < piece->layers->len; i++)
    {
      int index = bl_piece_find_layer (piece, i, level);

      if (i > 0 && g_str_equal (bl_level_get_layer (piece, i)->name, bl_level_get_layer (piece, i - 1)->name))
        continue;
      if (index < 0 || bl_level_get_layer (level, index)->locked)
        g_string_append_printf (g_string_append (text, " · "),
                                index < 0 ? _ ("adds layer “%s”") : _ ("skips locked “%s”"),
                                bl_level_get_layer (piece, i)->name);
    }
  return g_string_free (text, FALSE);
}

/* `origin` is the pixel of the level at which the piece starts. */
static void
draw_ghost (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
            const Ghost *ghost, BlPoint origin)
{
  BlRect place =
      bl_viewport_place (viewport, (BlRect){ origin.x - ghost->origin.x, origin.y - ghost->origin.y });
  BlViewport moved = *viewport;

  moved.area.x = -place.x;
  moved.area.y = -place.y;
  bl_level_picture_set_level (context->ghost, ghost->drawing, 0, 0);
  gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
  bl_level_picture_draw (context->ghost, snapshot, &moved, ghost->extent);
  bl_draw_actors (snapshot, &moved, ghost->geometries, ghost->drawing,
                  bl_project_get_level (ghost->drawing, 0), NULL);
  for (guint i = 0; i < ghost->geometries->len; i++)
    bl_draw_object (snapshot, &moved, &g_array_index (ghost->geometries, BlObjectGeometry, i), FALSE);
  gtk_snapshot_pop (snapshot);
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLevel *piece = choose_piece (context, (BlPoint){ 0 });
  BlPoint cell = context->now.cell;

  if (piece == NULL)
    bl_draw_caption (snapshot, viewport, bl_tool_cells_to_pixels (context, (BlRect){ cell.x, cell.y, 1, 1 }),
                     _ ("Choose a prefab in the Prefabs panel"));
  if (piece == NULL || context->is_dragging)
    return;

  const Ghost *ghost = update_ghost (context->state, piece);
  BlPoint corner = find_corner (piece, find_size (context), cell);
  BlRect pixels =
      bl_tool_cells_to_pixels (context, (BlRect){ corner.x, corner.y, piece->width, piece->height });
  BlRect first = bl_editor_state_get_first_cell (context->state);
  g_autofree char *caption = describe (context->state, piece);

  /* The piece's layers have their own offsets, so the current layer's does not count. */
  pixels.x -= first.x;
  pixels.y -= first.y;
  draw_ghost (context, snapshot, viewport, ghost, (BlPoint){ pixels.x, pixels.y });
  bl_draw_outline (snapshot, viewport, pixels);
  bl_draw_caption (snapshot, viewport, pixels, ghost->problem != NULL ? ghost->problem : caption);
}

/* A piece goes to the layers of its own names, whichever is current. */
static const BlLayer *
find_layer (const BlToolContext *context)
{
  const BlLevel *level = bl_editor_state_get_level (context->state);
  const BlLevel *piece = choose_piece (context, (BlPoint){ 0 });
  const BlLayer *anchor = piece == NULL ? NULL : bl_piece_find_anchor (piece, level);

  return anchor != NULL ? anchor : bl_editor_state_get_layer (context->state);
}

const BlTool bl_prefab_tool = {
  .id = "prefab",
  .label = N_ ("Paint Prefabs"),
  .hint = N_ ("Click to paint the prefab on all its layers; drag for several. X and Y flip it."),
  .icon = "blitloom-prefab-symbolic",
  .key = "<Shift>b",
  .command = N_ ("Paint Prefab"),
  .press = press,
  .drag = drag,
  .draw = draw,
  .find_layer = find_layer,
};
