/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor under a Wayland compositor. */
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#define ROW 3

static gboolean
is_pointer_at (int column)
{
  const BlPoint *cell = bl_editor_state_get_pointer (bl_ui_state ());

  return cell != NULL && cell->x == column && cell->y == ROW;
}

static void
point_at (int column)
{
  bl_ui_point_at_cell (column, ROW);
  bl_ui_wait_until (is_pointer_at (column));
}

/* A window that is larger than this would overhang the screen. */
static void
wait_until_it_fills_the_screen (void)
{
  GtkWidget *window = GTK_WIDGET (bl_ui_window ());
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gtk_widget_get_display (window)), 0);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  bl_ui_wait_until (gtk_window_is_maximized (GTK_WINDOW (window))
                    && gdk_surface_get_width (surface) == screen.width
                    && gdk_surface_get_height (surface) == screen.height);
  bl_ui_sync ();
}

START_TEST (it_paints_saves_and_opens_again_maximized)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, .colours = 8 });
  const BlCell second_tile = { .tileset = 1, .tile = 1 };

  bl_ui_use_wayland ();
  bl_ui_start_with (project);
  wait_until_it_fills_the_screen ();

  BlDocument *document = bl_window_get_document (bl_ui_window ());

  bl_ui_pick_tile (1, 0);
  bl_ui_find ("Tile 1*");
  point_at (2);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  point_at (9);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_wait_until (bl_document_get_undo_label (document) != NULL);
  bl_ui_key ("ctrl+s");
  bl_ui_wait_until (!bl_document_is_modified (document));
  bl_ui_stop ();

  bl_ui_start ("project.blitloom");
  wait_until_it_fills_the_screen ();

  const BlGrid *before = bl_level_get_layer (bl_project_get_level (project, 0), 0)->grid;

  for (int column = 0; column < before->width; column++)
    ck_assert_msg (bl_cell_equal (bl_ui_cell (column, ROW), column >= 2 && column <= 9
                                                                ? second_tile
                                                                : bl_grid_get (before, column, ROW)),
                   "column %d", column);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, it_paints_saves_and_opens_again_maximized);
}
