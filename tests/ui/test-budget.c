/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Budget panel follows edits, leads to each problem's place, and offers a remedy. */
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/driver.h"
#include "ui/budget/budget-watch.h"

static const BlLevelBudget *
await_review (void)
{
  BlBudgetWatch *watch = bl_budget_watch_get (bl_ui_state ());

  bl_ui_wait_until (bl_budget_watch_is_settled (watch));
  bl_ui_sync ();
  return bl_budget_watch_get_analysis (watch, BL_MACHINE_AMIGA)->level;
}

static gboolean
canvas_shows (int x, int y)
{
  BlViewport viewport = bl_level_view_get_viewport (bl_window_get_canvas (bl_ui_window ()));

  return bl_rect_contains (bl_viewport_get_pixels (&viewport), x, y);
}

static gboolean
changes_canvas (const char *control)
{
  g_autoptr (BlTestPicture) before = bl_ui_capture (bl_window_get_canvas (bl_ui_window ()));

  bl_ui_click (control);

  g_autoptr (BlTestPicture) after = bl_ui_capture (bl_window_get_canvas (bl_ui_window ()));

  return memcmp (before->pixels, after->pixels, sizeof *after->pixels * after->width * after->height) != 0;
}

START_TEST (a_level_over_budget_is_mended_in_one_step)
{
  g_autoptr (BlProject) project = bl_random_scatter (500);

  bl_ui_start_with (project);
  bl_ui_click ("Budget");
  bl_ui_find ("Amiga: will not fit");
  await_review ();
  ck_assert (changes_canvas ("Unique tiles"));
  bl_ui_click ("Turn Its 500 Offset Cells into Actors");
  bl_ui_find ("Amiga: fits");
  ck_assert_int_eq (await_review ()->tiles, 24);
  ck_assert (changes_canvas ("Crowds"));
  bl_ui_key ("ctrl+z");
  bl_ui_find ("Amiga: will not fit");
  ck_assert_ptr_null (bl_document_get_undo_label (bl_window_get_document (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

START_TEST (figures_follow_a_stroke_and_problems_lead_to_their_cells)
{
  g_autoptr (BlProject) project = bl_random_scatter (0);
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, "hero", 0, (BlRect){ 100, 1000, 16, 16 });
  for (int i = 0; i < 50; i++)
    bl_test_add_object (level, "", 0, (BlRect){ 1800 + i, 900, 16, 16 })->tile = (BlCell){ 1, 1 };
  bl_ui_start_with (project);
  bl_ui_click ("Budget");
  ck_assert_int_eq (await_review ()->tiles, 24);
  bl_ui_click ("amiga > *slows down on the A500*");
  ck_assert (canvas_shows (bl_preview_get_area (bl_window_get_preview (bl_ui_window ())).x + 160, 900));
  ck_assert (bl_rect_contains (bl_preview_get_area (bl_window_get_preview (bl_ui_window ())), 1830, 908));
  bl_ui_click ("amiga > *a hero needs a sprite*");
  ck_assert (canvas_shows (108, 1008));

  bl_editor_state_set_layer_id (bl_ui_state (), bl_level_get_layer (level, 1)->id);
  bl_ui_pick_tile (1, 0);
  bl_ui_point_at_cell (6, 60);
  bl_ui_key ("x");
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_find ("amiga > 25");
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_level_over_budget_is_mended_in_one_step);
  tcase_add_test (tests, figures_follow_a_stroke_and_problems_lead_to_their_cells);
}
