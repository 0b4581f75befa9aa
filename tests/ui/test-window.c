/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window on a small screen: the canvas's share, folding, and that nothing is cut off. */
#include "tests/support/process.h"
#include "tests/ui/driver-private.h"
#include "ui/shell/panel.h"
#include "ui/tools/tool.h"

/* A title bar and the desktop's panel leave this much of 768 lines. */
#define SMALL_HEIGHT 700

static int
width_of (const char *name)
{
  return gtk_widget_get_width (bl_ui_find (name));
}

static void
activate (const char *action, const char *target)
{
  ck_assert (
      gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), action, target == NULL ? NULL : "s", target));
}

static void
check_view (const char *name, GString *faults)
{
  bl_ui_note_clipping (GTK_WINDOW (bl_ui_window ()), faults);
  if (g_getenv ("BL_TEST_SCREENSHOTS") != NULL)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s-%s.png", g_getenv ("BL_TEST_SCREENSHOTS"),
                                               pango_language_to_string (gtk_get_default_language ()), name);

      bl_ui_screenshot (path);
    }
}

static void
check_canvas_share (GString *faults)
{
  if (width_of ("BlCanvas") * 100 >= 1366 * 60)
    return;
  g_string_append_printf (faults, "the canvas has %d pixels\n", width_of ("BlCanvas"));
  for (const BlPanel *const *panel = bl_panels; *panel != NULL; panel++)
    {
      static const char *const docks[] = { "top_left_dock", "bottom_left_dock", "top_right_dock",
                                           "bottom_right_dock" };
      GtkStack *pages = GTK_STACK (gtk_widget_get_last_child (bl_ui_find (docks[(*panel)->dock])));
      int least;

      gtk_widget_measure (gtk_stack_get_child_by_name (pages, (*panel)->title), GTK_ORIENTATION_HORIZONTAL,
                          -1, &least, NULL, NULL, NULL);
      g_string_append_printf (faults, "  %s needs %d\n", (*panel)->title, least);
    }
}

START_TEST (nothing_is_cut_off_on_a_small_screen)
{
  g_autoptr (GString) faults = g_string_new (NULL);

  if (_i == 1)
    bl_ui_speak_german ();
  bl_ui_start (bl_test_source_path ("data/samples/village.blitloom"));
  gtk_window_set_default_size (GTK_WINDOW (bl_ui_window ()), 1366, SMALL_HEIGHT);
  bl_ui_wait_until (gtk_widget_get_height (GTK_WIDGET (bl_ui_window ())) == SMALL_HEIGHT);
  ck_assert_int_eq (width_of ("BlWindow"), 1366);

  int canvas_height = gtk_widget_get_height (bl_ui_find ("BlCanvas"));

  for (const BlTool *const *tool = bl_tools; *tool != NULL; tool++)
    {
      activate ("win.tool", (*tool)->id);
      check_view ((*tool)->id, faults);
      ck_assert_int_eq (gtk_widget_get_height (bl_ui_find ("BlCanvas")), canvas_height);
    }

  /* A selected actor fills the Properties and Rules panels. */
  activate ("win.tool", "objects");
  activate ("win.select-all", NULL);

  guint id = g_array_index (bl_editor_state_get_selected_objects (bl_ui_state ()), guint, 0);

  bl_editor_state_select_objects (bl_ui_state (), &id, 1);
  for (const BlPanel *const *panel = bl_panels; *panel != NULL; panel++)
    {
      activate ("win.panel", (*panel)->title);
      bl_ui_settle ();
      check_view ((*panel)->title, faults);
    }
  check_canvas_share (faults);
  bl_ui_assert_no_faults (faults);
  bl_ui_stop ();
}
END_TEST

START_TEST (docks_fold_away_and_come_back_as_they_were)
{
  const char *sample = bl_test_source_path ("data/samples/scroller.blitloom");

  bl_ui_start (sample);

  int canvas = width_of ("BlCanvas");
  int right = width_of ("top_right_dock");

  bl_ui_click ("win.left-docks");
  ck_assert_ptr_null (bl_ui_lookup ("top_left_dock"));
  ck_assert_int_eq (width_of ("top_right_dock"), right);
  bl_ui_key ("F4");
  ck_assert_int_eq (width_of ("BlCanvas"), 1366);
  bl_ui_stop ();

  bl_ui_start (sample);
  ck_assert_int_eq (width_of ("BlCanvas"), 1366);
  bl_ui_menu ("View", "Panels", "Palette");
  bl_ui_find ("BlPalettePanel");
  ck_assert_ptr_null (bl_ui_lookup ("top_right_dock"));
  bl_ui_click ("win.right-docks");
  ck_assert_int_eq (width_of ("top_right_dock"), right);
  ck_assert_int_eq (width_of ("BlCanvas"), canvas);
  bl_ui_key ("F4");
  bl_ui_key ("F4");
  ck_assert_int_eq (width_of ("top_right_dock"), right);
  ck_assert_int_eq (width_of ("BlCanvas"), canvas);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, nothing_is_cut_off_on_a_small_screen, 0, 2);
  tcase_add_test (tests, docks_fold_away_and_come_back_as_they_were);
}
