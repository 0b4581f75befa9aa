/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool that paints the pixels of tiles on the canvas. */
#include "ui/pixels/pixel-grid.h"
#include "ui/pixels/pixel-options.h"
#include "ui/pixels/pixel-stroke.h"
#include "ui/shell/window.h"
#include "ui/tools/tool-options.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>

#define PAINTER_KEY "bl-pixel-painter"

/* Each window has one. */
typedef struct
{
  BlPixelStroke stroke;
  BlTileSharing *sharing;
  GtkWidget *options; /* they lead to the window */
} Painter;

static void
free_painter (gpointer data)
{
  Painter *painter = data;

  bl_pixel_stroke_clear (&painter->stroke);
  bl_tile_sharing_free (painter->sharing);
  g_free (painter);
}

static Painter *
get_painter (BlEditorState *state)
{
  Painter *painter = g_object_get_data (G_OBJECT (state), PAINTER_KEY);

  if (painter == NULL)
    {
      painter = g_new0 (Painter, 1);
      painter->sharing = bl_tile_sharing_new ();
      g_object_set_data_full (G_OBJECT (state), PAINTER_KEY, painter, free_painter);
    }
  return painter;
}

static BlPixelStroke *
get_stroke (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  Painter *painter = get_painter (state);
  BlPixelStroke *stroke = &painter->stroke;
  BlPoint place = bl_editor_state_get_pointer_pixel (state);

  stroke->origin = (BlPoint){ place.x - context->now.pixel.x, place.y - context->now.pixel.y };
  stroke->camera =
      bl_level_view_get_camera (bl_window_get_canvas (BL_WINDOW (gtk_widget_get_root (painter->options))));
  stroke->state = state;
  stroke->document = bl_editor_state_get_document (state);
  stroke->surface =
      (BlPixelSurface){ bl_editor_state_get_level_index (state), bl_editor_state_get_layer_id (state) };
  stroke->new_tiles = bl_editor_state_get_option (state, BL_OPTION_NEW_TILES) ? painter->sharing : NULL;
  stroke->within = bl_editor_state_get_selection (state);
  return stroke;
}

static gboolean
press (const BlToolContext *context)
{
  BlPixelStroke *stroke = get_stroke (context);
  BlPoint pixel = context->now.pixel;

  /* The view is known from the last frame, and a press can come before the first. */
  if (!bl_rect_contains (stroke->view, pixel.x, pixel.y))
    stroke->view = bl_level_bounds (bl_editor_state_get_level (context->state));
  context->memory->is_shape = bl_current_pixel_mode (context->state) == BL_PIXEL_LINE;
  return bl_pixel_stroke_press (stroke, pixel, context->is_secondary, context->modifiers);
}

static gboolean
drag (const BlToolContext *context)
{
  BlPixelStroke *stroke = get_stroke (context);

  /* The pointer jumps where it crosses the seam of a repeat. */
  stroke->last = context->previous.pixel;
  return bl_pixel_stroke_drag (stroke, context->now.pixel);
}

static gboolean
release (const BlToolContext *context)
{
  bl_pixel_stroke_release (get_stroke (context));
  return FALSE;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlPixelStroke *stroke = get_stroke (context);

  stroke->view = bl_viewport_get_pixels (viewport);
  bl_pixel_stroke_draw_pointer (stroke, context->now.pixel, snapshot, viewport);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  get_painter (state)->options = GTK_WIDGET (options);
  bl_options_add_pixel_modes (options, state, FALSE);
  gtk_box_append (options, bl_ink_button_new (state));
  bl_options_add_switch (
      options, state, BL_OPTION_NEW_TILES, _ ("New tile"),
      _ ("Give each painted cell a tile of its own, instead of changing its tile everywhere"));
  return GTK_WIDGET (options);
}

const BlTool bl_pixel_tool = {
  .id = "pixels",
  .label = N_ ("Pixels"),
  .hint = N_ ("Zoom in, and paint the current layer’s tiles. The right button erases, and Ctrl+click picks a "
              "colour."),
  .icon = "blitloom-pencil-symbolic",
  .key = "<Shift>x",
  .command = N_ ("Paint Pixels"),
  .paints_cells = TRUE,
  .takes_right_button = TRUE,
  .overlay = BL_PIXEL_GRID_ID,
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
  .create_options = create_options,
};
