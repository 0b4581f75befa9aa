/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the hero's running jumps from the pointer, so that gaps can be laid out by eye. */
#include "core/bake/actors/jump-arc.h"
#include "ui/canvas/overlays/overlay.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define FULL_COLOUR 0xffe066
#define SHORT_COLOUR 0x7fe3ff
#define LINE_WIDTH 2
#define RIM_WIDTH 4
#define RIM_OPACITY 0.7

static void
draw_line (GtkSnapshot *snapshot, const BlViewport *viewport, const BlJumpArc *arc, gboolean is_held)
{
  static const double dashes[] = { 5, 4 };
  BlRect pixels = bl_rect_union (bl_rect_union (arc->start, arc->apex), arc->end);
  BlRect place = bl_viewport_place (viewport, pixels);
  BlRect shown = bl_rect_intersect ((BlRect){ place.x, place.y, place.width, place.height + RIM_WIDTH },
                                    (BlRect){ 0, 0, viewport->area.width, viewport->area.height });
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (shown.x, shown.y, shown.width, shown.height));

  for (guint i = 0; i < arc->feet->len; i++)
    {
      BlPoint foot = g_array_index (arc->feet, BlPoint, i);

      place = bl_viewport_place (viewport, (BlRect){ foot.x, foot.y, 0, 0 });
      cairo_line_to (cr, place.x, place.y);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, is_held ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, RIM_WIDTH);
  bl_cairo_set_colour (cr, 0, RIM_OPACITY);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, LINE_WIDTH);
  bl_cairo_set_colour (cr, is_held ? FULL_COLOUR : SHORT_COLOUR, 1);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_arcs (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlProject *project = bl_editor_state_get_project (state);
  const BlLevel *level = bl_editor_state_get_level (state);
  BlMachine machine = bl_editor_state_get_machine (state);
  BlPoint foot = bl_editor_state_get_pointer_pixel (state);

  for (int direction = -1; direction <= 1 && bl_editor_state_get_pointer (state) != NULL; direction += 2)
    {
      g_autoptr (BlJumpArc) held = bl_jump_arc_new (project, level, machine, foot, direction, TRUE);
      g_autoptr (BlJumpArc) tapped = bl_jump_arc_new (project, level, machine, foot, direction, FALSE);

      if (held == NULL || tapped == NULL)
        return;
      if (tapped->apex.y != held->apex.y)
        draw_line (snapshot, viewport, tapped, FALSE);
      draw_line (snapshot, viewport, held, TRUE);
      bl_draw_outline (snapshot, viewport, held->apex);
      if (held->lands)
        bl_draw_highlight (snapshot, viewport, held->end, &bl_accent_colour);
      if (direction > 0)
        bl_draw_outline (snapshot, viewport, held->start);
    }
}

const BlOverlay bl_jump_arc_overlay = {
  .id = "jump-arc",
  .label = N_ ("The Hero’s _Jump"),
  .key = "<Shift>j",
  .plane = BL_OVERLAY_ON_ACTORS,
  .draw = draw_arcs,
};
