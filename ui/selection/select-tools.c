/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The three ways to select cells. With each, a drag from inside the selection moves its cells. */
#include "ui/objects/object-editing.h"
#include "ui/selection/selected-area.h"
#include "ui/terrains/terrain-fill.h"
#include "ui/tools/tool-options.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>

static BlSelectMode
get_mode (const BlToolContext *context)
{
  gboolean adds = (context->modifiers & GDK_SHIFT_MASK) != 0;

  if (context->modifiers & GDK_CONTROL_MASK)
    return adds ? BL_SELECT_INTERSECT : BL_SELECT_SUBTRACT;
  return adds ? BL_SELECT_ADD : BL_SELECT_REPLACE;
}

static BlRect
get_level_cells (BlEditorState *state)
{
  return (BlRect){ 0, 0, bl_editor_state_get_level (state)->width,
                   bl_editor_state_get_level (state)->height };
}

static gboolean
would_move (const BlToolContext *context)
{
  return get_mode (context) == BL_SELECT_REPLACE && bl_editor_can_change_area (context->state)
         && bl_selection_contains (bl_editor_state_get_selection (context->state), context->now.cell.x,
                                   context->now.cell.y);
}

static BlPoint
get_drag (const BlToolContext *context)
{
  return (BlPoint){ context->now.cell.x - context->start.cell.x,
                    context->now.cell.y - context->start.cell.y };
}

static gboolean
press (const BlToolContext *context)
{
  bl_shared_set (&context->memory->held,
                 would_move (context) ? bl_editor_state_get_selection (context->state) : NULL);
  return FALSE;
}

static void
move (const BlToolContext *context)
{
  g_autoptr (BlLevel) before = bl_shared_ref (bl_editor_state_get_level (context->state));
  BlLevel *level = bl_editor_state_edit_level (context->state);

  bl_level_area_move (bl_editor_state_get_project (context->state), level,
                      bl_editor_get_area (context->state, context->memory->held), get_drag (context));
  bl_editor_mend_terrain (context->state, before);
}

static gboolean
drag (const BlToolContext *context)
{
  if (context->memory->held == NULL
      || (context->now.cell.x == context->previous.cell.x && context->now.cell.y == context->previous.cell.y))
    return FALSE;
  bl_document_restart (bl_editor_state_get_document (context->state));
  move (context);
  return TRUE;
}

/* The selection follows only now, so that Esc can still drop the move. */
static gboolean
release (const BlToolContext *context, BlAreaFunc find)
{
  BlEditorState *state = context->state;
  BlPoint by = get_drag (context);
  gboolean has_moved = context->memory->held != NULL && (by.x != 0 || by.y != 0);
  g_autoptr (BlSelection) found =
      has_moved ? bl_selection_move (context->memory->held, by, get_level_cells (state)) : find (context);
  g_autoptr (BlSelection) selection = bl_selection_combine (
      bl_editor_state_get_selection (state), found, has_moved ? BL_SELECT_REPLACE : get_mode (context));

  /* A drag that has come back to its start, or that has moved only empty cells of one layer, leaves no step.
   */
  if (context->memory->held != NULL && (!has_moved || !bl_editor_has_area_on_all_layers (state)))
    {
      bl_tool_restart (context);
      if (has_moved)
        move (context);
    }
  bl_editor_state_set_selection (state, selection);
  return FALSE;
}

/* A plain click selects nothing. */
static BlSelection *
find_rectangle (const BlToolContext *context)
{
  if (get_mode (context) == BL_SELECT_REPLACE && context->now.pixel.x == context->start.pixel.x
      && context->now.pixel.y == context->start.pixel.y)
    return NULL;
  return bl_selection_new_rect (bl_tool_get_dragged_cells (context));
}

static BlSelection *
find_joined (const BlToolContext *context)
{
  const BlLayer *layer = bl_editor_state_get_layer (context->state);

  return layer == NULL || layer->grid == NULL ? NULL
                                              : bl_selection_new_flood (layer->grid, context->now.cell, NULL);
}

static gboolean
release_rectangle (const BlToolContext *context)
{
  return release (context, find_rectangle);
}

static gboolean
release_joined (const BlToolContext *context)
{
  return release (context, find_joined);
}

static gboolean
release_same (const BlToolContext *context)
{
  return release (context, bl_tool_find_same_tile);
}

/* Marks the objects that go with the selection. */
static void
draw_objects (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const GArray *geometries = bl_editor_geometries (state);
  g_autoptr (BlIds) ids =
      bl_level_area_find_objects (bl_editor_state_get_project (state), bl_editor_state_get_level (state),
                                  bl_editor_get_area (state, bl_editor_state_get_selection (state)));

  for (guint i = 0; i < geometries->len; i++)
    if (bl_ids_has (ids, g_array_index (geometries, BlObjectGeometry, i).object->id))
      bl_draw_outline (snapshot, viewport, g_array_index (geometries, BlObjectGeometry, i).bounds);
}

/* If `find` is NULL, this draws the dragged rectangle. */
static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport, BlAreaFunc find)
{
  if (!context->is_dragging && bl_editor_has_area_on_all_layers (context->state))
    draw_objects (context->state, snapshot, viewport);
  if (context->is_dragging && context->memory->held != NULL)
    {
      g_autoptr (BlSelection) moved =
          bl_selection_move (context->memory->held, get_drag (context), get_level_cells (context->state));

      bl_tool_draw_area (context, snapshot, viewport, moved, NULL);
    }
  else if (find == NULL)
    bl_tool_draw_dragged_cells (context, snapshot, viewport, context->is_dragging ? &bl_accent_colour : NULL);
  else
    bl_tool_draw_area (context, snapshot, viewport, bl_tool_find_hovered (context, find), NULL);
}

static void
draw_rectangle (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  draw (context, snapshot, viewport, NULL);
}

static void
draw_joined (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  draw (context, snapshot, viewport, find_joined);
}

static void
draw_same (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  draw (context, snapshot, viewport, bl_tool_find_same_tile);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_options_add_switch (
      options, state, BL_OPTION_ALL_LAYERS, _ ("All layers"),
      _ ("Take the cells and objects of all shown, unlocked layers that scroll with this one (Shift+R)"));
  bl_options_add_button (options, "win.save-prefab", _ ("Prefab…"),
                         _ ("Save the selection as a prefab (Ctrl+B)"));
  bl_options_add_icon (options, "win.cut", "edit-cut-symbolic", _ ("Cut the selected cells (Ctrl+X)"));
  bl_options_add_icon (options, "win.copy", "edit-copy-symbolic", _ ("Copy the selected cells (Ctrl+C)"));
  bl_options_add_icon (options, "win.delete", "edit-delete-symbolic",
                       _ ("Empty the selected cells (Delete)"));
  bl_options_add_button (options, "win.invert-selection", _ ("Invert"),
                         _ ("Select the other cells (Ctrl+Shift+I)"));
  bl_options_add_button (options, "win.select-none", _ ("Deselect"), _ ("Select nothing (Esc)"));
  return GTK_WIDGET (options);
}

const BlTool bl_select_tool = {
  .id = "select",
  .label = N_ ("Select"),
  .hint = N_ ("Drag to select cells; Shift adds and Ctrl subtracts. Drag the selection to move its cells."),
  .icon = "blitloom-select-symbolic",
  .key = "r",
  .command = N_ ("Move Cells"),
  .selects_cells = TRUE,
  .starts_group = TRUE,
  .press = press,
  .drag = drag,
  .release = release_rectangle,
  .draw = draw_rectangle,
  .create_options = create_options,
};

const BlTool bl_wand_tool = {
  .id = "wand",
  .label = N_ ("Magic Wand"),
  .hint = N_ ("Click to select joined cells of one tile; Shift adds and Ctrl subtracts."),
  .icon = "blitloom-wand-symbolic",
  .key = "w",
  .command = N_ ("Move Cells"),
  .selects_cells = TRUE,
  .press = press,
  .drag = drag,
  .release = release_joined,
  .draw = draw_joined,
  .create_options = create_options,
};

const BlTool bl_same_tile_tool = {
  .id = "same-tile",
  .label = N_ ("Select Same Tile"),
  .hint = N_ ("Click to select every cell of the layer with that tile; Shift adds and Ctrl subtracts."),
  .icon = "blitloom-same-tile-symbolic",
  .key = "s",
  .command = N_ ("Move Cells"),
  .selects_cells = TRUE,
  .press = press,
  .drag = drag,
  .release = release_same,
  .draw = draw_same,
  .create_options = create_options,
};
