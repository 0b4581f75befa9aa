/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that zoom the canvas, dim its layers and switch its parallax. */
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action.h"

static void
zoom_in (BlWindow *window)
{
  bl_level_view_step_zoom (bl_window_get_canvas (window), 1);
}

static void
zoom_out (BlWindow *window)
{
  bl_level_view_step_zoom (bl_window_get_canvas (window), -1);
}

static void
zoom_normal (BlWindow *window)
{
  bl_level_view_set_zoom (bl_window_get_canvas (window), 1);
}

static void
zoom_to_fit (BlWindow *window)
{
  bl_level_view_zoom_to_fit (bl_window_get_canvas (window));
}

const BlAction bl_view_actions[] = {
  { "zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" }, zoom_in },
  { "zoom-out", { "<Control>minus", "<Control>KP_Subtract" }, zoom_out },
  { "zoom-normal", { "<Control>0" }, zoom_normal },
  { "zoom-to-fit", { "<Control>slash" }, zoom_to_fit },
  { "dim-layers", { "h" }, .option = BL_OPTION_DIM_LAYERS },
  { "parallax", { "<Shift>p" }, .option = BL_OPTION_PARALLAX },
  { NULL },
};
