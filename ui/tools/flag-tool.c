/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool that sets and clears one flag of cells, such as solid or ladder. */
#include "core/edit/tools/brush.h"
#include "core/edit/tools/flag-edits.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/tools/tool-options.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>

#define FLAG_BIT "flag"
#define SAMPLE_SIDE 24

static gboolean
paint (const BlToolContext *context, BlRect cells)
{
  BlEditorState *state = context->state;
  const BlSelection *within = bl_editor_state_get_selection (state);
  g_autoptr (BlSelection) all = bl_selection_new_rect (cells);
  g_autoptr (BlSelection) area =
      bl_selection_combine (within, all, within == NULL ? BL_SELECT_REPLACE : BL_SELECT_INTERSECT);
  BlLayer *layer = bl_editor_state_edit_layer (state);

  return bl_area_set_flag (bl_editor_state_get_project (state), layer, area,
                           1 << bl_editor_state_get_number (state, FLAG_BIT), !context->is_secondary);
}

static gboolean
drag (const BlToolContext *context)
{
  gboolean changed = FALSE;

  if (context->start_modifiers & GDK_SHIFT_MASK)
    {
      if (!bl_tool_restart_at_new_cell (context))
        return FALSE;
      paint (context, bl_tool_get_dragged_cells (context));
      return TRUE;
    }
  for (int step = 0; step <= bl_line_count_steps (context->previous.cell, context->now.cell); step++)
    {
      BlPoint cell = bl_line_get_cell (context->previous.cell, context->now.cell, step);

      changed |= paint (context, bl_cells_between (cell, cell));
    }
  return changed;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLayer *layer = bl_editor_state_get_layer (context->state);
  BlPoint at = context->now.cell;
  BlRect pixels = bl_tool_cells_to_pixels (context, bl_cells_between (at, at));
  guint16 flags = bl_project_cell_flags (bl_editor_state_get_project (context->state), layer,
                                         bl_grid_get (layer->grid, at.x, at.y));
  g_autoptr (GString) names = g_string_new (NULL);

  if (bl_editor_state_get_pointer (context->state) == NULL)
    return;
  bl_draw_outline (snapshot, viewport, pixels);
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (flags & 1 << bit)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", _ (bl_flag_labels[bit]));
  if (flags != 0 && !context->is_dragging)
    bl_draw_caption (snapshot, viewport, pixels, names->str);
}

static void
draw_sample (GtkDrawingArea *sample, cairo_t *cr, int width, int height, gpointer state)
{
  cairo_scale (cr, width, height);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_paint (cr);
  bl_draw_flags (cr, 1 << bl_editor_state_get_number (state, FLAG_BIT), (BlSlopePart){ 1, 0 });
}

static void
update_sample (GtkWidget *sample, BlChange what)
{
  if (what & BL_CHANGED_OPTIONS)
    gtk_widget_queue_draw (sample);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();
  GtkWidget *sample =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIDE, "content-height", SAMPLE_SIDE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("The flag’s mark"), NULL);

  bl_editor_state_set_number (state, FLAG_BIT, g_bit_nth_lsf (BL_FLAG_SOLID, -1));
  bl_options_add_choice (options, state, FLAG_BIT, _ ("Flag"), _ ("The flag to paint"), bl_flag_labels);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, g_object_ref (state),
                                  g_object_unref);
  bl_editor_state_observe (state, G_CALLBACK (update_sample), sample);
  gtk_box_append (options, sample);
  bl_options_add_button (
      options, "win.reset-flags", _ ("Reset Flags"),
      _ ("Leave only the tiles’ and the layer’s own flags in the selection, or with none in all "
         "of the layer"));
  return GTK_WIDGET (options);
}

const BlTool bl_flag_tool = {
  .id = "flags",
  .label = N_ ("Flags"),
  .hint = N_ ("Drag to set the flag on cells, and right-drag to clear it. Shift+drag covers a rectangle."),
  .icon = "blitloom-flag-symbolic",
  .key = "g",
  .command = N_ ("Paint Flags"),
  .paints_cells = TRUE,
  .takes_right_button = TRUE,
  .overlay = "flags",
  .drag = drag,
  .draw = draw,
  .create_options = create_options,
};
