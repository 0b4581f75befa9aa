/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window: its layout on a small screen, its warnings, the command search, and where Run starts. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "exporters/web/web-target.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/private.h"
#include "ui/shell/actions/command-list.h"
#include "ui/shell/panel.h"
#include "ui/tools/tool.h"

#include <glib/gstdio.h>
#include <libintl.h>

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

/* These are for a developer to look at. */
static void
take_screenshot (const char *name)
{
  if (g_getenv ("BL_TEST_VIEWS") == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("%s/%s-%s.png", g_getenv ("BL_TEST_VIEWS"),
                                           pango_language_to_string (gtk_get_default_language ()), name);

  bl_ui_screenshot (path);
}

static void
check_view (const char *name, GString *faults)
{
  gsize before = faults->len;

  bl_ui_note_clipping (GTK_WINDOW (bl_ui_window ()), faults);
  if (faults->len > before)
    g_string_append_printf (faults, "  (with “%s” chosen)\n", name);
  take_screenshot (name);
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

/* Each command is among the first few that its own name and menu find. */
static void
check_commands_are_found (void)
{
  g_autoptr (GPtrArray) commands = bl_commands_list (bl_ui_window (), bl_ui_menus ());
  g_autoptr (GPtrArray) layers = bl_commands_find (commands, gettext ("Layers"));

  ck_assert_str_eq (((const BlCommand *) layers->pdata[0])->action, "win.panel");
  ck_assert_uint_gt (commands->len, 150);
  for (guint i = 0; i < commands->len; i++)
    {
      const BlCommand *command = commands->pdata[i];
      g_autofree char *words = g_strconcat (command->name, " ", command->path, NULL);
      g_autofree char *query = g_utf8_strup (words, -1);
      g_autoptr (GPtrArray) found = bl_commands_find (commands, query);
      guint place;

      ck_assert_msg (g_ptr_array_find (found, command, &place) && place < 20, "“%s” is not found", query);
    }
}

/* The raw export for the Amiga, which a new profile has, has the most options. */
static void
check_profile_dialog (GString *faults)
{
  activate ("win.edit-profiles", NULL);
  bl_ui_settle ();

  GtkWidget *dialog = bl_ui_find ("BlForm");

  if (gtk_widget_get_width (dialog) > 1366 || gtk_widget_get_height (dialog) > SMALL_HEIGHT)
    g_string_append_printf (faults, "the profiles take %d×%d\n", gtk_widget_get_width (dialog),
                            gtk_widget_get_height (dialog));
  take_screenshot ("profiles");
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
  check_commands_are_found ();
  check_profile_dialog (faults);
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

START_TEST (the_scrollbars_leave_the_levels_last_pixel_to_the_tools)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 60, 40, 4 });
  BlLayer *layer = bl_level_edit_layer (bl_project_edit_level (project, 0), 0);

  bl_grid_set (bl_layer_edit_grid (layer), 59, 39, (BlCell){ 0 });
  bl_ui_start_with (project);

  BlLevelView *canvas = bl_window_get_canvas (bl_ui_window ());

  bl_level_view_scroll_to (canvas, G_MAXINT, G_MAXINT);

  BlViewport viewport = bl_level_view_get_viewport (canvas);
  BlRect level = bl_viewport_place (&viewport, (BlRect){ 0, 0, 60 * 16, 40 * 16 });

  bl_ui_point_in (canvas, level.x + level.width - 1, level.y + level.height - 1);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
  ck_assert_uint_ne (
      bl_grid_get (bl_level_get_layer (bl_project_get_level (bl_ui_project (), 0), 0)->grid, 59, 39).tileset,
      0);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_large_screen_gives_the_canvas_its_share_too)
{
  g_setenv ("BL_TEST_SCREEN", "1920x1080", TRUE);
  bl_ui_start (bl_test_source_path ("data/samples/scroller.blitloom"));
  ck_assert_int_ge (width_of ("BlCanvas"), 1920 * 60 / 100);
  bl_ui_stop ();
}
END_TEST

static void
search (const char *query)
{
  bl_ui_key ("ctrl+k");
  bl_ui_find ("BlCommandSearch");
  bl_ui_type (query);
}

START_TEST (the_search_runs_a_command_by_keyboard_alone)
{
  bl_ui_start (bl_test_source_path ("data/samples/scroller.blitloom"));
  search ("eras");
  bl_ui_find ("BlCommandSearch > GtkListBoxRow > Tools");
  bl_ui_find ("BlCommandSearch > GtkListBoxRow > E");
  bl_ui_key ("Return");
  ck_assert_ptr_eq (bl_editor_state_get_tool (bl_ui_state ()), &bl_eraser_tool);
  ck_assert (gtk_widget_is_focus (bl_ui_find ("BlCanvas")));

  /* Neither a disabled command nor none at all does anything. */
  search ("undo");
  bl_ui_key ("Return");
  bl_ui_type ("zz");
  bl_ui_key ("Down");
  bl_ui_key ("Return");
  bl_ui_find ("No command has those words");
  bl_ui_key ("Escape");
  ck_assert_ptr_null (bl_ui_lookup ("BlCommandSearch"));

  search ("t panels");
  bl_ui_key ("Down");
  take_screenshot ("search");
  bl_ui_key ("Return");
  ck_assert_ptr_null (bl_ui_lookup ("top_right_dock"));
  search ("prop layer");
  bl_ui_key ("Return");
  bl_ui_click ("BlForm > Cancel");
  bl_ui_stop ();
}
END_TEST

static float
top_of (const char *name)
{
  graphene_rect_t bounds;

  ck_assert (gtk_widget_compute_bounds (bl_ui_find (name), GTK_WIDGET (bl_ui_window ()), &bounds));
  return bounds.origin.y;
}

START_TEST (a_warning_belongs_to_its_level_and_moves_nothing)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 60 });

  g_ptr_array_insert (project->levels, 0, bl_level_new ("Plain", 30, 20, 16, 16));
  bl_ui_start_with (project);
  ck_assert_ptr_null (bl_ui_lookup ("cause"));

  float top = top_of ("bottom_right_dock");
  int canvas = width_of ("BlCanvas");

  bl_editor_state_set_level_index (bl_ui_state (), 1);
  bl_ui_settle ();
  bl_ui_find ("BlPreviewPanel > *uses * colours*");
  take_screenshot ("warning");
  ck_assert_float_eq (top_of ("bottom_right_dock"), top);
  ck_assert_int_eq (width_of ("BlCanvas"), canvas);
  bl_ui_click ("win.left-docks");
  bl_ui_click ("cause");
  bl_ui_click ("Show the Merged Colours");
  bl_ui_find ("BlColourPanel");

  bl_ui_key ("ctrl+e");
  bl_ui_choose_file ("game.adf");
  bl_ui_settle ();
  bl_ui_find ("BlStatusLine > 1 warning");
  ck_assert_float_eq (top_of ("bottom_right_dock"), top);
  bl_editor_state_set_level_index (bl_ui_state (), 0);
  bl_ui_settle ();
  ck_assert_ptr_null (bl_ui_lookup ("warnings"));

  /* Another level's error names that level, and does not hide this one's warning. */
  bl_document_begin (bl_window_get_document (bl_ui_window ()), "Break");
  BlLevel *plain = bl_editor_state_edit_level (bl_ui_state ());

  bl_level_insert_layer (plain, -1,
                         bl_shared_ref (bl_level_get_layer (bl_project_get_level (project, 1), 0)));
  g_array_index (plain->playfields, BlPlayfield, 0).parallax_x = 50;
  bl_document_commit (bl_window_get_document (bl_ui_window ()));
  bl_editor_state_set_level_index (bl_ui_state (), 1);
  bl_ui_settle ();
  bl_ui_find ("BlPreviewPanel > Level “Plain”: *");
  bl_ui_click ("cause");
  bl_ui_click ("Show the Merged Colours");
  bl_ui_stop ();
}
END_TEST

START_TEST (a_warning_of_no_level_or_of_several_is_the_whole_projects)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);

  bl_task_set_level (task, "Cave");
  bl_task_warn (task, "dark");
  bl_task_warn (task, "font");
  bl_task_set_level (task, "Sky");
  bl_task_warn (task, "font");
  bl_task_warn (task, "windy");
  bl_task_set_level (task, NULL);
  bl_task_warn (task, "tune");

  g_auto (GStrv) kept = bl_task_dup_level_warnings (task, "Sky");

  ck_assert (g_strv_equal ((const char **) kept, (const char *const[]){ "font", "windy", "tune", NULL }));
}
END_TEST

static BlPoint
find_place (const BlWorld *world)
{
  return world->hero.actor != NULL ? (BlPoint){ world->hero.actor->body.x, world->hero.actor->body.y }
                                   : (BlPoint){ world->camera.x.position, world->camera.y.position };
}

static void
assert_browser_gets_dos_game (void)
{
  g_autoptr (BlProperties) options = bl_web_options_for_machine (BL_MACHINE_DOS);

  bl_properties_set (&options, bl_test_keys_option.name, BL_PROPERTY_STRING, "yes");
  ck_assert (bl_target_export (&bl_web_target,
                               &(BlExport){ bl_ui_project (), BL_ALL_LEVELS, .options = options,
                                            .project_path = bl_editor_state_get_origin (bl_ui_state ()) },
                               "web", NULL, NULL));
  bl_ui_key ("ctrl+F5");
  bl_ui_wait_until (g_file_test ("opened", G_FILE_TEST_EXISTS));
  bl_test_expect_success (bl_test_run ("cmp", "web/game.js", "cache/blitloom/web/game.js"));
}

static void
assert_run_exports (const char *key, BlExport *export, const char *folder)
{
  g_autoptr (BlProperties) options = NULL;

  bl_properties_set (&options, bl_test_keys_option.name, BL_PROPERTY_STRING, "yes");
  export->options = options;
  export->project_path = bl_editor_state_get_origin (bl_ui_state ());
  ck_assert (bl_target_export (bl_target_for_machine (BL_MACHINE_DOS), export, folder, NULL, NULL));
  bl_ui_key (key);
  bl_ui_wait_until (g_file_test ("run", G_FILE_TEST_EXISTS));
  bl_test_expect_success (bl_test_run ("sh", "-c", "diff -r -x '.*' run \"$0\" && rm -r run", folder));
}

/* The first sample has a hero and a title, and the second only a camera. */
START_TEST (f5_runs_the_level_from_where_the_preview_stands)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *path = g_strconcat (here, ":", g_getenv ("PATH"), NULL);

  bl_test_write_text ("dosbox", "#!/bin/sh\nto=$(dirname \"$0\")\n"
                                "cp -r ../game \"$to/new\" && mv \"$to/new\" \"$to/run\"\n");
  ck_assert (g_chmod ("dosbox", 0700) == 0);
  g_setenv ("PATH", path, TRUE);
  g_setenv ("BROWSER", "sh -c 'touch opened'", TRUE);
  bl_ui_start (
      bl_test_source_path (_i == 0 ? "data/samples/platformer.blitloom" : "data/samples/scroller.blitloom"));

  const BlProject *project = bl_ui_project ();
  BlPreview *preview = bl_window_get_preview (bl_ui_window ());
  guint level = project->levels->len - 1;

  bl_editor_state_set_machine (bl_ui_state (), BL_MACHINE_DOS);
  bl_editor_state_set_level_index (bl_ui_state (), level);
  bl_ui_settle ();

  BlPoint usual = find_place (bl_preview_get_world (preview));

  bl_preview_centre_on (preview, (BlPoint){ 500, 150 });

  BlPoint start = find_place (bl_preview_get_world (preview));

  ck_assert_int_ne (start.x, usual.x);
  ck_assert ((bl_preview_get_world (preview)->hero.actor != NULL) == (_i == 0));

  g_autoptr (GPtrArray) bakes = NULL;

  g_autoptr (BlProject) untitled = bl_shared_ref (project);

  g_clear_pointer (&((BlProject *) bl_shared_edit (&untitled))->title, bl_shared_unref);
  assert_run_exports ("F5", &(BlExport){ untitled, (int) level, .start = &start, .bakes = &bakes }, "level");
  assert_run_exports ("shift+F5", &(BlExport){ project, BL_ALL_LEVELS }, "game");
  assert_browser_gets_dos_game ();

  /* Where a hero dies is no place to start. */
  if (_i == 0)
    {
      ((BlWorld *) bl_preview_get_world (preview))->hurt_frames_left = G_MAXINT8;
      assert_run_exports ("F5", &(BlExport){ untitled, (int) level }, "usual");
    }

  const BlPack *pack = bl_bake_get_pack (bakes->pdata[0]);
  g_autoptr (BlSimulator) machine = bl_simulator_new_without_display (pack);

  ck_assert_int_eq (pack->header->first_pack, 0);
  ck_assert_int_eq (find_place (bl_simulator_get_world (machine)).x, start.x);
  ck_assert_int_eq (find_place (bl_simulator_get_world (machine)).y, start.y);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, nothing_is_cut_off_on_a_small_screen, 0, 2);
  tcase_add_test (tests, docks_fold_away_and_come_back_as_they_were);
  tcase_add_test (tests, the_scrollbars_leave_the_levels_last_pixel_to_the_tools);
  tcase_add_test (tests, a_large_screen_gives_the_canvas_its_share_too);
  tcase_add_test (tests, the_search_runs_a_command_by_keyboard_alone);
  tcase_add_test (tests, a_warning_belongs_to_its_level_and_moves_nothing);
  tcase_add_test (tests, a_warning_of_no_level_or_of_several_is_the_whole_projects);
  tcase_add_loop_test (tests, f5_runs_the_level_from_where_the_preview_stands, 0, 2);
}
