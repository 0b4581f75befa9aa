/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool that drags out scroll bands, moves them and their edges, and splits them. */
#include "ui/bands/band-options.h"
#include "ui/bands/current-band.h"
#include "ui/objects/object-editing.h"
#include "ui/widgets/factor-field.h"

#include <glib/gi18n.h>
#include <math.h>

#define STROKE_KEY "bl-band-stroke"

/* The caption keeps clear of the pointer's arrow, by this many of the widget's units. */
#define POINTER_SIZE 16

typedef enum
{
  GRIP_NONE,
  GRIP_GAP,
  GRIP_BODY,
  GRIP_TOP,
  GRIP_BOTTOM,
  GRIP_SPLIT,
} GripKind;

/* What a press takes hold of. */
typedef struct
{
  GripKind kind;
  int band;
} Grip;

typedef struct
{
  Grip grip;
  BlScrollBands before;
  gboolean has_moved;
} Stroke;

static Stroke *
get_stroke (const BlToolContext *context)
{
  return g_object_get_data (G_OBJECT (context->state), STROKE_KEY);
}

static int
snap (const BlToolContext *context, int y)
{
  return context->modifiers & GDK_CONTROL_MASK ? y : bl_snap_line_to_cells (context->state, y);
}

/* A low band keeps its middle for moving it. */
static Grip
find_grip_in_band (const BlToolContext *context, const BlScrollBand *band, int index)
{
  int y = context->now.pixel.y;
  int reach = MIN (bl_tool_reach (context), (band->height + 1) / 3);

  if (y - band->top < reach)
    return (Grip){ GRIP_TOP, index };
  if (band->top + band->height - y <= reach)
    return (Grip){ GRIP_BOTTOM, index };
  return (Grip){ context->modifiers & GDK_SHIFT_MASK ? GRIP_SPLIT : GRIP_BODY, index };
}

static Grip
find_grip (const BlToolContext *context)
{
  BlCurrentBand current = bl_current_band (context->state);
  int y = context->now.pixel.y;

  if (context->is_dragging)
    return get_stroke (context)->grip;
  if (current.playfield == NULL)
    return (Grip){ GRIP_NONE, -1 };

  const BlScrollBands *bands = &current.playfield->bands;
  int index = bl_playfield_find_band (current.playfield, y);
  BlLines gap = bl_level_find_band_gap (current.level, current.playfield_index, y);

  if (index >= 0)
    return find_grip_in_band (context, &bands->bands[index], index);
  for (int i = 0; i < bands->count; i++)
    {
      int above = bands->bands[i].top - y;
      int below = y + 1 - (bands->bands[i].top + bands->bands[i].height);

      if (MAX (above, below) <= bl_tool_reach (context))
        return (Grip){ above > 0 ? GRIP_TOP : GRIP_BOTTOM, i };
    }
  return (Grip){ gap.top < gap.bottom && bl_playfield_why_no_new_band (current.playfield) == NULL ? GRIP_GAP
                                                                                                  : GRIP_NONE,
                 -1 };
}

/* Returns the lines between two, in whole rows of cells unless Ctrl is down. */
static BlLines
find_dragged_lines (const BlToolContext *context, int from, int to)
{
  BlRect first = bl_editor_state_get_first_cell (context->state);
  BlLines lines = { MIN (from, to), MAX (from, to) + 1 };

  if (context->modifiers & GDK_CONTROL_MASK)
    return lines;
  return (BlLines){ lines.top - bl_floor_mod (lines.top - first.y, first.height),
                    lines.bottom + bl_floor_mod (first.y - lines.bottom, first.height) };
}

/* Each call starts again from the bands as they were at the press. A click changes nothing but by Shift. */
static gboolean
drag (const BlToolContext *context)
{
  Stroke *stroke = get_stroke (context);
  Grip grip = stroke->grip;
  int start = context->start.pixel.y;
  int y = context->now.pixel.y;

  stroke->has_moved |=
      ABS (y - start) * 2 >= bl_tool_reach (context) || context->now.cell.x != context->start.cell.x;
  if (grip.kind == GRIP_NONE || (!stroke->has_moved && grip.kind != GRIP_SPLIT))
    return FALSE;
  bl_document_restart (bl_editor_state_get_document (context->state));

  guint playfield = bl_current_band (context->state).playfield_index;
  BlLevel *level = bl_editor_state_edit_level (context->state);
  const BlScrollBand *band = &stroke->before.bands[MAX (grip.band, 0)];
  int edge = band->top + (grip.kind == GRIP_BOTTOM ? band->height : 0);

  if (grip.kind == GRIP_GAP)
    grip.band = bl_level_add_band (level, playfield, start, find_dragged_lines (context, start, y));
  else if (grip.kind == GRIP_SPLIT)
    grip.band += bl_level_split_band (level, playfield, grip.band, snap (context, y));
  else if (grip.kind == GRIP_BODY)
    bl_level_move_band (level, playfield, grip.band, snap (context, edge + y - start));
  else
    bl_level_move_band_edge (level, playfield, grip.band, grip.kind == GRIP_BOTTOM,
                             snap (context, edge + y - start), !(context->modifiers & GDK_SHIFT_MASK));
  bl_choose_band (context->state, grip.band);
  return TRUE;
}

static gboolean
press (const BlToolContext *context)
{
  BlToolContext before_press = *context;
  const BlPlayfield *playfield = bl_current_band (context->state).playfield;
  Stroke *stroke = g_new0 (Stroke, 1);

  before_press.is_dragging = FALSE;
  stroke->grip = find_grip (&before_press);
  if (playfield != NULL)
    stroke->before = playfield->bands;
  g_object_set_data_full (G_OBJECT (context->state), STROKE_KEY, stroke, g_free);
  bl_choose_band (context->state, stroke->grip.band);
  return drag (context);
}

/* A drag that ends where it began leaves no undo step. */
static gboolean
release (const BlToolContext *context)
{
  const BlPlayfield *playfield = bl_current_band (context->state).playfield;

  if (playfield != NULL && bl_scroll_bands_equal (&playfield->bands, &get_stroke (context)->before))
    bl_document_cancel (bl_editor_state_get_document (context->state));
  return FALSE;
}

static const char *
choose_cursor (const BlToolContext *context)
{
  static const char *const names[] = {
    [GRIP_GAP] = "crosshair",    [GRIP_BODY] = "move",        [GRIP_TOP] = "ns-resize",
    [GRIP_BOTTOM] = "ns-resize", [GRIP_SPLIT] = "row-resize",
  };

  return names[find_grip (context).kind];
}

static void
step_lines (BlEditorState *state, BlCurrentBand current, int way, gboolean is_edge)
{
  BlScrollBands before = current.playfield->bands;
  int y = current.band->top + (is_edge ? current.band->height : 0) + way * current.level->cell_height;
  BlLevel *level = bl_begin_band_edit (state, _ ("Change Band"));

  if (is_edge)
    bl_level_move_band_edge (level, current.playfield_index, current.index, TRUE,
                             bl_snap_line_to_cells (state, y), TRUE);
  else
    bl_level_move_band (level, current.playfield_index, current.index, y);
  bl_end_band_edit (state, &before);
}

/* Left and Right by themselves stay the preview's, which shows the bands at work. */
static gboolean
key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers)
{
  BlCurrentBand current = bl_current_band (context->state);
  BlPoint way = bl_arrow_key_direction (key);
  gboolean has_shift = (modifiers & GDK_SHIFT_MASK) != 0;
  gboolean is_plain = !has_shift && !(modifiers & GDK_CONTROL_MASK);

  if (current.playfield == NULL || current.playfield->bands.count == 0 || modifiers & GDK_ALT_MASK
      || (way.y == 0 && (way.x == 0 || is_plain)))
    return FALSE;
  if (is_plain || current.band == NULL)
    bl_choose_band (context->state, CLAMP (current.index + way.y, 0, current.playfield->bands.count - 1));
  else if (way.y != 0)
    step_lines (context->state, current, way.y, has_shift);
  else
    bl_set_band_factor (context->state, has_shift,
                        bl_factor_round ((has_shift ? current.band->last_factor : current.band->factor)
                                         + way.x * BL_FACTOR_STEP));
  return TRUE;
}

/* Returns what to write beside the pointer, or NULL. */
static char *
make_caption (const BlToolContext *context, BlCurrentBand current, Grip grip)
{
  if (current.playfield == NULL)
    return g_strdup (_ ("Choose a tile layer of the playfield"));
  if (context->is_dragging && current.band != NULL)
    return g_strdup_printf (_ ("Lines %d to %d"), current.band->top,
                            current.band->top + current.band->height - 1);
  if (grip.kind == GRIP_NONE || grip.kind == GRIP_SPLIT)
    return g_strdup (bl_playfield_why_no_new_band (current.playfield));
  if (bl_playfield_follows_camera (current.playfield))
    return g_strdup (_ ("With bands, this playfield is only scenery"));
  return NULL;
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_tool_note_zoom (context, viewport);

  BlCurrentBand current = bl_current_band (context->state);
  Grip grip = find_grip (context);
  BlRect shown = bl_viewport_get_pixels (viewport);
  BlPoint pixel = context->now.pixel;
  int gap = (int) ceil (POINTER_SIZE / viewport->zoom);
  g_autofree char *caption = make_caption (context, current, grip);

  if (grip.kind == GRIP_GAP && !context->is_dragging)
    {
      BlLines room = bl_level_find_band_gap (current.level, current.playfield_index, pixel.y);
      BlLines lines = find_dragged_lines (context, pixel.y, pixel.y);
      int top = MAX (lines.top, room.top);

      bl_draw_outline (snapshot, viewport,
                       (BlRect){ shown.x, top, shown.width, MIN (lines.bottom, room.bottom) - top });
    }
  else if (grip.kind == GRIP_SPLIT && !context->is_dragging)
    bl_draw_outline (snapshot, viewport, (BlRect){ shown.x, snap (context, pixel.y), shown.width });
  if (caption != NULL)
    bl_draw_caption (snapshot, viewport, (BlRect){ pixel.x + gap, pixel.y, 0, gap }, caption);
}

const BlTool bl_band_tool = {
  .id = "bands",
  .label = N_ ("Scroll Bands"),
  .hint = N_ ("Drag out a band, or drag one or its edge. Shift+click splits, and Ctrl goes by pixels."),
  .icon = "blitloom-bands-symbolic",
  .key = "<Shift>s",
  .command = N_ ("Change Bands"),
  .keeps_to_layer = TRUE,
  .overlay = BL_BAND_OVERLAY,
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
  .choose_cursor = choose_cursor,
  .key_pressed = key_pressed,
  .create_options = bl_band_options_new,
};
