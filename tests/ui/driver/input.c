/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keyboard and the mouse, through xdotool. */
#include "tests/support/process.h"
#include "tests/ui/driver/private.h"
#include "ui/canvas/canvas.h"

#include <math.h>

#define SCROLLBAR 20
#define WHEEL_UP 4
#define WHEEL_DOWN 5

static BlPoint pointer;
static BlPoint last_click = { -1, -1 };

/* The server has sent the events by the time that xdotool ends. */
static void
send (const char *const *argv)
{
  bl_test_expect_success (bl_test_runv (argv));
  bl_ui_sync ();
}

#define xdotool(...) send ((const char *const[]){ "xdotool", __VA_ARGS__, NULL })

G_GNUC_PRINTF (1, 2)
static void
send_words (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  va_end (arguments);
  send ((const char *const *) words);
}

static void
send_keys (const char *command, const char *keys)
{
  bl_ui_focus (bl_ui_front_window ());
  xdotool (command, "--delay", "0", "--", keys);
}

void
bl_ui_key (const char *key)
{
  send_keys ("key", key);
}

void
bl_ui_key_down (const char *key)
{
  send_keys ("keydown", key);
}

void
bl_ui_key_up (const char *key)
{
  send_keys ("keyup", key);
}

void
bl_ui_type (const char *text)
{
  send_keys ("type", text);
}

static void
move_pointer (BlPoint point)
{
  pointer = point;
  send_words ("xdotool mousemove %d %d", point.x, point.y);
}

void
bl_ui_point_in (gpointer widget, double x, double y)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  BlPoint point = bl_ui_to_screen (widget, x, y);

  if (!gtk_window_get_modal (bl_ui_front_window ()))
    {
      bl_ui_raise (window);
      bl_ui_focus (window);
    }
  move_pointer (point);
}

void
bl_ui_button_down (int button)
{
  last_click = pointer;
  send_words ("xdotool mousedown %d", button);
}

void
bl_ui_button_up (int button)
{
  send_words ("xdotool mouseup %d", button);
}

void
bl_ui_click_here (int button, int count)
{
  /* A click on the same pixel would make a double click with the last one, however long ago that was. */
  if (pointer.x == last_click.x && pointer.y == last_click.y)
    move_pointer ((BlPoint){ pointer.x - 1, pointer.y });
  last_click = pointer;
  send_words ("xdotool click --delay 1 --repeat %d %d", count, button);
}

void
bl_ui_wheel (int notches)
{
  send_words ("xdotool click --delay 1 --repeat %d %d", ABS (notches), notches < 0 ? WHEEL_UP : WHEEL_DOWN);
}

static void
point_at_middle (BlLevelView *view, BlRect pixels)
{
  bl_level_view_reveal (view, pixels);

  BlViewport viewport = bl_level_view_get_viewport (view);
  BlRect place = bl_viewport_place (&viewport, pixels);
  BlRect area = viewport.area;

  /* The canvas's scrollbars lie over its edges. */
  if (BL_IS_CANVAS (view))
    {
      bl_level_view_scroll_to (view, area.x + MAX (place.x + place.width / 2 + SCROLLBAR - area.width, 0),
                               area.y + MAX (place.y + place.height / 2 + SCROLLBAR - area.height, 0));
      viewport = bl_level_view_get_viewport (view);
      place = bl_viewport_place (&viewport, pixels);
    }

  bl_ui_point_in (view, floor (place.x + place.width / 2.0), floor (place.y + place.height / 2.0));
}

static BlRect
find_cell (BlLevelView *view, int column, int row)
{
  const BlLevel *level = bl_level_view_get_level (view);

  return (BlRect){ column * level->cell_width, row * level->cell_height, level->cell_width,
                   level->cell_height };
}

void
bl_ui_point_at_view_pixel (gpointer view, int x, int y)
{
  point_at_middle (view, (BlRect){ x, y, 1, 1 });
}

void
bl_ui_point_at_view_cell (gpointer view, int column, int row)
{
  point_at_middle (view, find_cell (view, column, row));
}

void
bl_ui_point_at_pixel (int x, int y)
{
  bl_ui_point_at_view_pixel (bl_window_get_canvas (bl_ui_window ()), x, y);
}

void
bl_ui_point_at_cell (int column, int row)
{
  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());
  const BlLayer *layer = bl_editor_state_get_layer (bl_ui_state ());
  BlRect pixels = find_cell (canvas, column, row);

  if (layer != NULL)
    {
      pixels.x += layer->offset_x;
      pixels.y += layer->offset_y;
    }

  BlPoint place = bl_canvas_place_pixel (BL_CANVAS (canvas), (BlPoint){ pixels.x, pixels.y });

  point_at_middle (canvas, (BlRect){ place.x, place.y, pixels.width, pixels.height });
}

void
bl_ui_click_cell (int column, int row)
{
  bl_ui_point_at_cell (column, row);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
}

void
bl_ui_drag_cells (int button, int from_column, int from_row, int to_column, int to_row)
{
  bl_ui_point_at_cell (from_column, from_row);
  bl_ui_button_down (button);
  bl_ui_point_at_cell (to_column, to_row);
  bl_ui_button_up (button);
}

void
bl_ui_pick_tile (int column, int row)
{
  bl_ui_point_at_view_cell (bl_ui_find ("BlTilesetView"), column, row);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
}

void
bl_ui_pick_tiles (int column, int row, int last_column, int last_row)
{
  GtkWidget *sheet = bl_ui_find ("BlTilesetView");

  bl_ui_point_at_view_cell (sheet, column, row);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_view_cell (sheet, last_column, last_row);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
}
