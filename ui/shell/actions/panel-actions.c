/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that fold the docks away, and that bring a panel to the front. */
#include "ui/shell/actions/action.h"
#include "ui/shell/layout.h"

static gboolean
is_folded (BlWindow *window, const char *side)
{
  return bl_editor_state_get_option (bl_window_get_state (window), side);
}

static void
fold (BlWindow *window, const char *side, gboolean is_away)
{
  bl_editor_state_set_option (bl_window_get_state (window), side, is_away);
}

static void
toggle_left (BlWindow *window)
{
  fold (window, BL_OPTION_LEFT_FOLDED, !is_folded (window, BL_OPTION_LEFT_FOLDED));
}

static void
toggle_right (BlWindow *window)
{
  fold (window, BL_OPTION_RIGHT_FOLDED, !is_folded (window, BL_OPTION_RIGHT_FOLDED));
}

static GVariant *
is_left_shown (BlWindow *window)
{
  return g_variant_new_boolean (!is_folded (window, BL_OPTION_LEFT_FOLDED));
}

static GVariant *
is_right_shown (BlWindow *window)
{
  return g_variant_new_boolean (!is_folded (window, BL_OPTION_RIGHT_FOLDED));
}

static gboolean
are_both_folded (BlWindow *window)
{
  return is_folded (window, BL_OPTION_LEFT_FOLDED) && is_folded (window, BL_OPTION_RIGHT_FOLDED);
}

static void
toggle_both (BlWindow *window)
{
  gboolean is_away = !are_both_folded (window);

  fold (window, BL_OPTION_LEFT_FOLDED, is_away);
  fold (window, BL_OPTION_RIGHT_FOLDED, is_away);
}

static GVariant *
is_canvas_alone (BlWindow *window)
{
  return g_variant_new_boolean (are_both_folded (window));
}

static void
show_panel (BlWindow *window, GVariant *title)
{
  bl_layout_show_panel (window, g_variant_get_string (title, NULL));
}

const BlAction bl_panel_actions[] = {
  { "left-docks", .activate = toggle_left, .get_state = is_left_shown },
  { "right-docks", .activate = toggle_right, .get_state = is_right_shown },
  { "canvas-only", { "F4" }, toggle_both, .get_state = is_canvas_alone },
  { "panel", .activate_with = show_panel, .parameter_type = "s" },
  { NULL },
};
