/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/brush.h"
#include "ui/canvas/canvas-private.h"
#include "ui/canvas/playfield-drawing.h"
#include "ui/canvas/view-input.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define MARGIN 24
#define FIRST_ZOOM 2

G_DEFINE_FINAL_TYPE (BlCanvas, bl_canvas, BL_TYPE_LEVEL_VIEW)

static BlDocument *
get_document (BlCanvas *canvas)
{
  return bl_editor_state_get_document (canvas->state);
}

static gboolean
can_use (BlCanvas *canvas, const BlTool *tool)
{
  return !tool->paints_cells || bl_editor_state_why_not_paintable (canvas->state) == NULL;
}

static void
note_change (int column, int row, BlCell before, BlCell after, gpointer has_changed)
{
  *(gboolean *) has_changed = TRUE;
}

/* A stroke that changed nothing leaves no undo step. */
static void
end_stroke (BlCanvas *canvas, gboolean is_kept)
{
  const BlTool *tool = g_steal_pointer (&canvas->stroke_tool);

  canvas->context.is_dragging = FALSE;
  bl_canvas_follow_screen (canvas);
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
  if (tool == NULL || tool->command == NULL || !bl_document_is_editing (get_document (canvas)))
    return;
  canvas->memory.seed++;
  bl_document_end (get_document (canvas), is_kept && canvas->has_changed);
}

static void
call_tool (BlCanvas *canvas, BlToolFunc function)
{
  if (function == NULL || !function (&canvas->context))
    return;
  canvas->has_changed = TRUE;
  bl_document_show (get_document (canvas));
}

/* A tool with a layer of its own counts that one's cells. */
static BlRect
find_first_cell (BlCanvas *canvas)
{
  const BlLayer *layer = bl_canvas_get_tools_layer (canvas);
  BlRect first = bl_tool_cells_to_pixels (&canvas->context, (BlRect){ 0, 0, 1, 1 });

  if (get_tool (canvas)->find_layer == NULL || layer == NULL)
    return first;
  return (BlRect){ layer->offset_x + canvas->context.wrap.x, layer->offset_y + canvas->context.wrap.y,
                   first.width, first.height };
}

static void
follow_pointer (BlCanvas *canvas, BlPoint place)
{
  BlToolContext *context = &canvas->context;
  const BlLevel *level = bl_editor_state_get_level (canvas->state);
  BlPoint pixel = subtract (place, bl_canvas_find_origin (canvas, canvas->copy));
  BlRect first = find_first_cell (canvas);

  canvas->has_pointer = TRUE;
  canvas->pointer = place;
  context->previous = context->now;
  context->now = (BlToolPosition){
    pixel, { bl_floor_div (pixel.x - first.x, first.width), bl_floor_div (pixel.y - first.y, first.height) }
  };

  BlPoint cell = context->now.cell;
  gboolean is_inside = bl_rect_contains ((BlRect){ 0, 0, level->width, level->height }, cell.x, cell.y);

  bl_editor_state_set_pointer_pixel (canvas->state, place);
  bl_editor_state_set_pointer (canvas->state, is_inside ? &cell : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
}

void
bl_canvas_begin_stroke (BlCanvas *canvas, guint button)
{
  const BlTool *tool = bl_editor_state_get_tool (canvas->state);

  if (button != GDK_BUTTON_PRIMARY && (button != GDK_BUTTON_SECONDARY || !tool->paints_cells))
    return;
  if (button == GDK_BUTTON_SECONDARY && !tool->takes_right_button)
    tool = &bl_pick_up_tool;
  if (!can_use (canvas, tool))
    {
      gtk_widget_error_bell (GTK_WIDGET (canvas));
      return;
    }
  if (tool->command != NULL)
    bl_document_begin (get_document (canvas), _ (tool->command));
  canvas->stroke_tool = tool;
  canvas->has_changed = FALSE;
  canvas->memory.is_shape = FALSE;
  bl_shared_set (&canvas->memory.before_restart, NULL);
  canvas->context.is_dragging = TRUE;
  canvas->context.is_secondary = button == GDK_BUTTON_SECONDARY;
  canvas->context.start_modifiers = canvas->context.modifiers;
  canvas->context.start = canvas->context.previous = canvas->context.now;
  call_tool (canvas, tool->press != NULL ? tool->press : tool->drag);
}

static void
drag_to (BlCanvas *canvas, BlPoint place)
{
  follow_pointer (canvas, place);
  if (canvas->stroke_tool != NULL)
    call_tool (canvas, canvas->stroke_tool->drag);
}

static gboolean
is_freehand (BlCanvas *canvas)
{
  return canvas->stroke_tool != NULL && canvas->stroke_tool->paints_cells && !canvas->memory.is_shape;
}

/* Drags up to each seam of a repeat between two places, and goes on from its other side without painting the
 * jump. */
static void
cross_seams (BlCanvas *canvas, BlPoint from, BlPoint to)
{
  for (int step = 1; step <= bl_line_count_steps (from, to); step++)
    {
      BlPoint place = bl_line_get_cell (from, to, step);

      if (bl_canvas_is_in_tools_repeat (canvas, place))
        continue;
      drag_to (canvas, bl_line_get_cell (from, to, step - 1));
      if (!is_freehand (canvas))
        return;
      bl_canvas_enter_repeat (canvas, place);
      follow_pointer (canvas, place);
    }
}

/* Panning and the screen's frame set cursors too, so this leaves theirs alone while the tool has none. */
static void
update_cursor (BlCanvas *canvas)
{
  const BlTool *tool = get_tool (canvas);
  const char *name = tool->choose_cursor == NULL ? NULL : tool->choose_cursor (&canvas->context);
  GdkCursor *shown = gtk_widget_get_cursor (GTK_WIDGET (canvas));

  if (name != canvas->cursor || (name != NULL && shown == NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (canvas), name);
  canvas->cursor = name;
}

static void
move_pointer (BlCanvas *canvas, BlPoint place, GdkModifierType modifiers)
{
  canvas->context.modifiers = modifiers;
  if (canvas->stroke_tool == NULL)
    bl_canvas_enter_repeat (canvas, place);
  else if (is_freehand (canvas))
    cross_seams (canvas, canvas->pointer, place);
  drag_to (canvas, place);
  update_cursor (canvas);
}

void
bl_canvas_point_at (BlCanvas *canvas, BlPoint pixel, GdkModifierType modifiers)
{
  if (is_freehand (canvas))
    bl_canvas_enter_line (canvas, pixel.y);

  BlPoint place = bl_canvas_place_pixel (canvas, pixel);

  /* The keyboard's stroke runs straight through the cells, however bands slide them. */
  canvas->context.modifiers = modifiers;
  if (is_freehand (canvas) && bl_canvas_is_in_tools_repeat (canvas, place))
    drag_to (canvas, place);
  else
    move_pointer (canvas, place, modifiers);
}

void
bl_canvas_finish_stroke (BlCanvas *canvas)
{
  BlToolMemory *memory = &canvas->memory;

  if (canvas->stroke_tool == NULL)
    return;
  call_tool (canvas, canvas->stroke_tool->release);
  memory->has_last_cell = TRUE;
  memory->last_cell = canvas->context.now.cell;

  /* A drag that ends where it began has changed nothing. */
  if (memory->before_restart != NULL)
    {
      canvas->has_changed = FALSE;
      bl_grid_foreach_change (memory->before_restart, bl_editor_state_get_layer (canvas->state)->grid,
                              note_change, &canvas->has_changed);
    }
  end_stroke (canvas, TRUE);
}

static gboolean
is_keyboard_pointing (BlCanvas *canvas)
{
  return bl_editor_state_get_option (canvas->state, BL_OPTION_KEYBOARD);
}

static void
bl_canvas_press (BlLevelView *view, BlPoint pixel, guint button)
{
  BlCanvas *canvas = BL_CANVAS (view);

  bl_editor_state_set_option (canvas->state, BL_OPTION_KEYBOARD, FALSE);
  move_pointer (canvas, pixel, bl_view_input_get_modifiers (view));
  bl_canvas_begin_stroke (canvas, button);
}

static void
bl_canvas_move (BlLevelView *view, BlPoint pixel)
{
  if (!is_keyboard_pointing (BL_CANVAS (view)))
    move_pointer (BL_CANVAS (view), pixel, bl_view_input_get_modifiers (view));
}

static void
bl_canvas_release (BlLevelView *view)
{
  bl_canvas_finish_stroke (BL_CANVAS (view));
}

static void
bl_canvas_leave (BlLevelView *view)
{
  BlCanvas *canvas = BL_CANVAS (view);

  if (is_keyboard_pointing (canvas))
    return;
  canvas->has_pointer = FALSE;
  bl_editor_state_set_pointer (canvas->state, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
}

static gboolean
key_pressed (BlCanvas *canvas, guint key, guint code, GdkModifierType modifiers)
{
  const BlTool *tool = bl_editor_state_get_tool (canvas->state);

  if (canvas->stroke_tool == NULL)
    return tool->key_pressed != NULL && tool->key_pressed (&canvas->context, key, modifiers);
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  end_stroke (canvas, FALSE);
  return GDK_EVENT_STOP;
}

static void
bl_canvas_draw_under (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  GdkRGBA backdrop = bl_colour_to_rgba (bl_level_view_get_backdrop (view));

  bl_draw_fill (snapshot, viewport, bl_level_view_get_extent (view), &backdrop);
}

static void
draw_selection (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_draw_area (snapshot, viewport, bl_editor_state_get_first_cell (state),
                bl_editor_state_get_selection (state), &bl_accent_colour);
}

static void
bl_canvas_draw_over (BlLevelView *view, GtkSnapshot *snapshot, const BlViewport *whole)
{
  BlCanvas *canvas = BL_CANVAS (view);
  const BlTool *tool = get_tool (canvas);
  const BlViewport moved = bl_viewport_move_origin (whole, bl_canvas_find_origin (canvas, canvas->copy));
  const BlViewport *viewport = &moved;

  for (const BlOverlay *const *overlay = canvas->overlays; *overlay != NULL; overlay++)
    if (bl_editor_state_get_option (canvas->state, (*overlay)->id)
        || g_strcmp0 (tool->overlay, (*overlay)->id) == 0)
      bl_overlay_draw (*overlay, canvas->state, snapshot, whole);
  if (whole->camera != NULL)
    bl_overlay_draw (&(BlOverlay){ .draw = draw_selection }, canvas->state, snapshot, whole);
  else
    bl_tool_draw_area (&canvas->context, snapshot, viewport, bl_editor_state_get_selection (canvas->state),
                       &bl_accent_colour);
  if (canvas->has_pointer && tool->draw != NULL && can_use (canvas, tool))
    tool->draw (&canvas->context, snapshot, viewport);
  if (is_keyboard_pointing (canvas))
    {
      BlPoint cell = canvas->context.now.cell;
      BlRect shown = bl_viewport_get_pixels (viewport);

      bl_draw_outline (snapshot, viewport,
                       bl_tool_cells_to_pixels (&canvas->context, (BlRect){ cell.x, cell.y, 1, 1 }));
      bl_draw_caption (snapshot, viewport, shown,
                       _ ("Arrows move, Enter clicks, Shift+arrows drag, [ and ] choose a tile, K ends"));
    }
}

static gboolean
is_stroke_interrupted (BlCanvas *canvas, BlChange what)
{
  const BlTool *tool = canvas->stroke_tool;

  /* A key can choose another layer, or end the stroke's command by starting its own. */
  return tool != NULL && tool->command != NULL
         && (!bl_document_is_editing (get_document (canvas)) || what & BL_CHANGED_LEVEL
             || ((tool->paints_cells || tool->keeps_to_layer || canvas->memory.held != NULL)
                 && what & BL_CHANGED_LAYER));
}

static void
forget (BlToolMemory *memory)
{
  bl_shared_unref (memory->held);
  bl_shared_unref (memory->hovered);
  bl_shared_unref (memory->before_restart);
  *memory = (BlToolMemory){ .seed = memory->seed };
}

/* Another cell may then be under a pointer that has not moved. */
static void
update_parallax (BlCanvas *canvas)
{
  BlLevelView *view = BL_LEVEL_VIEW (canvas);
  gboolean was_flat = bl_level_view_get_camera (view) == NULL;

  bl_canvas_follow_screen (canvas);
  if (canvas->stroke_tool != NULL || !canvas->has_pointer
      || (was_flat && bl_level_view_get_camera (view) == NULL))
    return;
  move_pointer (canvas,
                is_keyboard_pointing (canvas) ? bl_canvas_place_pixel (canvas, canvas->context.now.pixel)
                                              : canvas->pointer,
                canvas->context.modifiers);
}

static void
preview_moved (BlCanvas *canvas, BlPreview *preview)
{
  BlRect area = bl_preview_get_area (preview);

  if (bl_preview_get_elsewhere (preview) != NULL)
    return;
  canvas->screen = (BlPoint){ area.x, area.y };

  /* The preview can hear of another level before the canvas does. */
  if (bl_level_view_get_level (BL_LEVEL_VIEW (canvas)) == bl_editor_state_get_level (canvas->state))
    update_parallax (canvas);
}

static void
state_changed (BlCanvas *canvas, BlChange what)
{
  BlLevelView *view = BL_LEVEL_VIEW (canvas);
  BlEditorState *state = canvas->state;
  gboolean is_dimming = bl_editor_state_get_option (state, BL_OPTION_DIM_LAYERS);

  if (what == BL_CHANGED_POINTER)
    return;
  bl_level_view_set_level (view, bl_editor_state_get_project (state), bl_editor_state_get_level_index (state),
                           is_dimming ? bl_editor_state_get_layer_id (state) : 0);
  if (is_stroke_interrupted (canvas, what))
    end_stroke (canvas, TRUE);
  if (canvas->stroke_tool == NULL
      && what & (BL_CHANGED_TOOL | BL_CHANGED_LAYER | BL_CHANGED_LEVEL | BL_CHANGED_SELECTION))
    forget (&canvas->memory);
  bl_shared_set (&canvas->memory.hovered, NULL);
  update_parallax (canvas);
  if (what & BL_CHANGED_DOCUMENT)
    bl_level_view_set_zoom (view, FIRST_ZOOM);
  if (what & BL_CHANGED_LEVEL)
    bl_level_view_scroll_home (view);
}

static void
bl_canvas_finalize (GObject *object)
{
  BlCanvas *canvas = BL_CANVAS (object);

  forget (&canvas->memory);
  bl_level_picture_free (canvas->context.ghost);
  g_object_unref (canvas->state);
  G_OBJECT_CLASS (bl_canvas_parent_class)->finalize (object);
}

static void
bl_canvas_class_init (BlCanvasClass *class)
{
  BlLevelViewClass *view_class = BL_LEVEL_VIEW_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_canvas_finalize;
  view_class->margin = MARGIN;
  view_class->is_centred = TRUE;
  view_class->draw_under = bl_canvas_draw_under;
  view_class->draw_over = bl_canvas_draw_over;
  view_class->press = bl_canvas_press;
  view_class->move = bl_canvas_move;
  view_class->release = bl_canvas_release;
  view_class->leave = bl_canvas_leave;
}

static void
bl_canvas_init (BlCanvas *canvas)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  bl_view_input_attach (BL_LEVEL_VIEW (canvas));

  /* The capture phase gives a tool the arrow keys before the preview gets them. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), canvas);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  gtk_widget_set_focusable (GTK_WIDGET (canvas), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (canvas), "canvas");
  gtk_accessible_update_property (GTK_ACCESSIBLE (canvas), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Level"), -1);
  canvas->context.ghost = bl_level_picture_new ();
  canvas->context.memory = &canvas->memory;
  canvas->memory.seed = g_random_int ();
}

BlCanvas *
bl_canvas_new (BlEditorState *state, BlPreview *preview)
{
  BlCanvas *canvas = g_object_new (BL_TYPE_CANVAS, NULL);

  canvas->state = g_object_ref (state);
  canvas->context.state = state;
  bl_editor_state_set_option (state, BL_OPTION_PARALLAX, TRUE);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), canvas);
  g_signal_connect_object (preview, "moved", G_CALLBACK (preview_moved), canvas, G_CONNECT_SWAPPED);

  return canvas;
}

void
bl_canvas_set_overlays (BlCanvas *canvas, const BlOverlay *const *overlays)
{
  canvas->overlays = overlays;
  for (const BlOverlay *const *overlay = overlays; *overlay != NULL; overlay++)
    bl_editor_state_set_option (canvas->state, (*overlay)->id, (*overlay)->is_shown_at_first);
}
