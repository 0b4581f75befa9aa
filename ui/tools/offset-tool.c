/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool that moves tiles off the grid, by pixels. */
#include "core/edit/tools/offset-edits.h"
#include "core/model/level/tile-placement.h"
#include "ui/tools/brush-options.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

static BlSelection *
find_tile (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  BlPoint cell;

  if (!bl_layer_find_tile_at (bl_editor_state_get_project (state), bl_editor_state_get_level (state),
                              bl_editor_state_get_layer (state), context->now.pixel, &cell))
    return NULL;
  return bl_selection_new_rect (bl_cells_between (cell, cell));
}

/* Returns what will move: the tile last pressed, or the whole selection if that holds the tile or no tile was
 * pressed. */
static const BlSelection *
get_moving (const BlToolContext *context)
{
  const BlSelection *held = context->memory->held;
  const BlSelection *selection = bl_editor_state_get_selection (context->state);

  return held == NULL || bl_selection_contains (selection, held->bounds.x, held->bounds.y) ? selection : held;
}

static gboolean
nudge (const BlToolContext *context, BlPoint by)
{
  BlGrid *grid = bl_tool_edit_grid (context);

  return bl_area_nudge (bl_editor_state_get_project (context->state),
                        bl_editor_state_get_level (context->state), grid, get_moving (context), by,
                        bl_tool_get_offset_step (context->state));
}

static gboolean
drag (const BlToolContext *context)
{
  BlPoint by = { context->now.pixel.x - context->start.pixel.x,
                 context->now.pixel.y - context->start.pixel.y };

  if (context->is_secondary)
    {
      g_autoptr (BlSelection) tile = find_tile (context);

      return bl_area_reset_offsets (bl_tool_edit_grid (context), tile);
    }
  if (context->memory->held == NULL)
    return FALSE;
  bl_tool_restart (context);
  if (by.x != 0 || by.y != 0)
    nudge (context, by);
  return TRUE;
}

static gboolean
press (const BlToolContext *context)
{
  g_autoptr (BlSelection) tile = find_tile (context);

  bl_shared_set (&context->memory->held, tile);
  return context->is_secondary && drag (context);
}

static gboolean
key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers)
{
  BlDocument *document = bl_editor_state_get_document (context->state);
  BlPoint way = bl_arrow_key_direction (key);
  int step = bl_tool_get_offset_step (context->state);

  if ((way.x == 0 && way.y == 0) || get_moving (context) == NULL
      || bl_editor_state_why_not_paintable (context->state) != NULL)
    return FALSE;
  bl_document_begin (document, _ ("Nudge"));
  if (nudge (context, (BlPoint){ way.x * step, way.y * step }))
    bl_document_commit (document);
  else
    bl_document_cancel (document);
  return TRUE;
}

static void
draw_tile (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
           const BlSelection *tile, gboolean is_held)
{
  BlEditorState *state = context->state;
  const BlLayer *layer = bl_editor_state_get_layer (state);
  BlPlacement placement;

  if (tile == NULL
      || !bl_placement_init (
          &placement, bl_editor_state_get_project (state), bl_editor_state_get_level (state), layer,
          bl_grid_get (layer->grid, tile->bounds.x, tile->bounds.y), tile->bounds.x, tile->bounds.y))
    return;
  bl_draw_outline (snapshot, viewport, placement.bounds);
  if (is_held)
    {
      g_autofree char *text = g_strdup_printf ("%+d, %+d", placement.cell.offset_x, placement.cell.offset_y);

      bl_draw_caption (snapshot, viewport, placement.bounds, text);
    }
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  g_autoptr (BlSelection) hovered = context->is_dragging ? NULL : find_tile (context);

  draw_tile (context, snapshot, viewport, hovered, FALSE);
  draw_tile (context, snapshot, viewport, context->memory->held, TRUE);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_options_add_offset_step (options, state);
  bl_options_add_button (
      options, "win.reset-offsets", _ ("Reset Offsets"),
      _ ("Put the selected tiles back on the grid, or with no selection all of the layer"));
  return GTK_WIDGET (options);
}

const BlTool bl_offset_tool = {
  .id = "offset",
  .label = N_ ("Offset"),
  .hint = N_ ("Drag a tile off the grid, or click it and use the arrow keys. Right-click puts it back."),
  .icon = "blitloom-offset-symbolic",
  .key = "o",
  .command = N_ ("Offset"),
  .starts_group = TRUE,
  .paints_cells = TRUE,
  .takes_right_button = TRUE,
  .overlay = "offsets",
  .press = press,
  .drag = drag,
  .draw = draw,
  .key_pressed = key_pressed,
  .create_options = create_options,
};
