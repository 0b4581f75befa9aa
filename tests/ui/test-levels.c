/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Layers, levels and the machines' settings, worked with a real mouse and keyboard. */
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#define WIDTH 60
#define HEIGHT 40
#define CELL 16

static BlProject *
start (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ WIDTH, HEIGHT, .colours = 8 });

  bl_ui_start_with (project);
  return project;
}

/* `expected` lists the layers from the bottom up, each with its playfield. */
static void
assert_layers (const char *expected)
{
  const BlLevel *level = bl_editor_state_get_level (bl_ui_state ());
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < level->layers->len; i++)
    g_string_append_printf (text, "%s%s:%u", i > 0 ? " " : "", bl_level_get_layer (level, i)->name,
                            bl_level_get_layer (level, i)->playfield);
  ck_assert_str_eq (text->str, expected);
}

/* Drags a row to the upper or the lower edge of another. */
static void
drag_row (const char *from, const char *to, gboolean is_below)
{
  GtkWidget *target = bl_ui_find (to);

  bl_ui_hover (from);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_in (target, 1, is_below ? gtk_widget_get_height (target) - 2 : 1);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
}

static BlProject *
save_and_load (void)
{
  bl_ui_key ("ctrl+s");
  bl_ui_settle ();

  BlProject *saved = bl_project_load ("project.blitloom", NULL, NULL);

  ck_assert_ptr_nonnull (saved);
  return saved;
}

static void
assert_undoes_in (int steps, const BlProject *first)
{
  for (int i = 0; i < steps; i++)
    bl_ui_key ("ctrl+z");
  ck_assert_ptr_null (bl_document_get_undo_label (bl_window_get_document (bl_ui_window ())));
  ck_assert_ptr_eq (bl_ui_project (), first);
}

static gboolean
shows_row (GtkWidget *row)
{
  GtkWidget *window = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (row, window, &bounds) && bounds.origin.y >= 0
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (window);
}

START_TEST (the_list_scrolls_to_the_current_layer)
{
  g_autoptr (BlProject) project = start ();
  guint ground = bl_editor_state_get_layer_id (bl_ui_state ());
  GtkListBox *list = GTK_LIST_BOX (bl_ui_find ("BlLayerPanel > list"));

  for (int i = 0; i < 12; i++)
    gtk_widget_activate_action (GTK_WIDGET (list), "win.add-tile-layer", NULL);
  bl_ui_sync ();
  ck_assert (!shows_row (GTK_WIDGET (gtk_list_box_get_row_at_index (list, 12))));
  bl_editor_state_set_layer_id (bl_ui_state (), ground);
  bl_ui_wait_until (shows_row (GTK_WIDGET (gtk_list_box_get_selected_row (list))));
  bl_ui_stop ();
}
END_TEST

START_TEST (layers_and_playfields_are_edited_and_undone)
{
  g_autoptr (BlProject) project = start ();
  g_autoptr (BlProject) first = bl_shared_ref (bl_ui_project ());

  bl_ui_click ("Add a Layer");
  bl_ui_click ("Tile Layer");
  bl_ui_double_click ("BlLayerRow > Tiles");
  bl_ui_fill ("Layer Properties > Name", "<Sky>");
  bl_ui_click ("Layer Properties > DOS");
  bl_ui_click ("Layer Properties > Solid");
  bl_ui_click ("Apply");
  bl_ui_find ("BlLayerRow > not on DOS, Solid");
  bl_ui_click ("win.lower-layer");
  assert_layers ("<Sky>:0 Ground:0");
  bl_ui_click_cell (2, 2);

  bl_ui_right_click ("BlLayerRow > <Sky>");
  bl_ui_click ("Give It Its Own Playfield…");
  bl_ui_fill ("Horizontal", "9");
  bl_ui_fill ("Width in pixels", "64");
  bl_ui_key ("Return");
  bl_ui_find ("*must be from 0 to 8*");
  bl_ui_click ("Parallax and Repeat of Playfield 1");
  bl_ui_fill ("Horizontal", "5");
  bl_ui_key ("Return");
  bl_ui_find ("BlPreviewPanel > *faster than the Amiga player scrolls*");

  bl_ui_click ("win.duplicate-layer");
  drag_row ("BlLayerRow > <Sky> 2", "BlLayerRow > Ground", FALSE);
  assert_layers ("<Sky>:0 Ground:1 <Sky> 2:1");
  drag_row ("BlLayerRow > <Sky> 2", "BlLayerRow > <Sky>", TRUE);
  assert_layers ("<Sky> 2:0 <Sky>:0 Ground:1");
  bl_ui_click ("BlLayerRow > <Sky>");
  bl_ui_click ("win.merge-layer-down");
  assert_layers ("<Sky> 2:0 Ground:1");

  g_autoptr (BlProject) saved = save_and_load ();
  const BlLevel *level = bl_project_get_level (saved, 0);

  ck_assert_uint_eq (bl_level_get_layer (level, 0)->left_out, 1u << BL_MACHINE_DOS);
  ck_assert_uint_eq (bl_level_get_layer (level, 0)->flags, BL_FLAG_SOLID);
  ck_assert_double_eq (bl_level_get_playfield (level, 0)->parallax_x, 5);
  ck_assert_int_eq (bl_level_get_playfield (level, 0)->repeat_width, 64);
  ck_assert_double_eq (bl_level_get_playfield (level, 1)->parallax_x, 1);

  bl_ui_click ("Join Playfield 1 to Its Neighbour");
  assert_layers ("<Sky> 2:0 Ground:0");
  bl_ui_click ("win.remove-layer");
  bl_ui_click ("win.remove-layer");
  assert_layers ("");
  assert_undoes_in (13, first);
  bl_ui_stop ();
}
END_TEST

START_TEST (levels_and_machine_settings_are_edited_and_undone)
{
  g_autoptr (BlProject) project = start ();
  g_autoptr (BlProject) first = bl_shared_ref (bl_ui_project ());
  const BlLevel *original = bl_project_get_level (project, 0);
  BlCell corner = bl_ui_cell (0, 0);

  bl_ui_click ("Levels");
  bl_ui_click ("win.resize-level");
  bl_ui_fill ("Width in cells", "65");
  bl_ui_fill ("Height in cells", "43");
  bl_ui_click ("Top Right");
  bl_ui_click ("Resize");
  ck_assert (bl_cell_equal (bl_ui_cell (5, 0), corner) && bl_cell_is_empty (bl_ui_cell (4, 0)));

  bl_ui_click ("win.add-level");
  bl_ui_fill ("New Level > Name", original->name);
  bl_ui_key ("Return");
  bl_ui_find ("There is already a level*");
  bl_ui_fill ("New Level > Name", "Cave");
  bl_ui_key ("Return");
  bl_ui_click ("win.duplicate-level");
  bl_ui_click ("win.edit-level");
  bl_ui_fill ("Level Properties > Name", "Pit");
  bl_ui_key ("Return");
  drag_row ("BlLevelPanel > Pit", "BlLevelPanel > GtkListBoxRow", FALSE);
  bl_ui_click ("BlLevelPanel > Cave");
  bl_ui_click ("win.remove-level");

  bl_ui_menu ("Machine", "Settings…");
  bl_ui_fill ("amiga > Screen width", "290");
  bl_ui_select ("amiga > Depth", "2 bits, 4 colours");
  bl_ui_fill ("dos > Pixels a frame", "7");
  bl_ui_click ("Apply");

  g_autoptr (BlProject) saved = save_and_load ();
  const BlSettings expected[] = { { 288, 256, .depth = 2 }, { .speed = 7 } };

  ck_assert (memcmp (saved->settings, expected, sizeof expected) == 0);
  ck_assert_int_eq (bl_preview_get_area (bl_window_get_preview (bl_ui_window ())).width, 288);
  ck_assert_uint_eq (saved->levels->len, 2);
  ck_assert_str_eq (bl_project_get_level (saved, 0)->name, "Pit");
  ck_assert_str_eq (bl_project_get_level (saved, 1)->name, original->name);
  assert_undoes_in (7, first);
  bl_ui_stop ();
}
END_TEST

/* The period is four cells, and the offset brings the last of them round to the level's left edge. */
START_TEST (an_offset_wraps_a_repeating_layer_and_it_is_painted_where_it_shows)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ WIDTH, HEIGHT, .colours = 8 });

  g_array_index (bl_project_edit_level (project, 0)->playfields, BlPlayfield, 0).repeat_width = 4 * CELL;
  bl_ui_start_with (project);
  bl_ui_menu ("Layer", "Properties…");
  bl_ui_fill ("Pixels to the right", "20");
  bl_ui_key ("Return");
  bl_ui_pick_tile (7, 2);
  bl_ui_point_at_pixel (10, 5 * CELL + 8);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (10, 6 * CELL + 8);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  ck_assert_int_eq (bl_ui_cell (3, 5).tile, 23);
  ck_assert_int_eq (bl_ui_cell (3, 6).tile, 23);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, an_offset_wraps_a_repeating_layer_and_it_is_painted_where_it_shows);
  tcase_add_test (tests, the_list_scrolls_to_the_current_layer);
  tcase_add_test (tests, layers_and_playfields_are_edited_and_undone);
  tcase_add_test (tests, levels_and_machine_settings_are_edited_and_undone);
}
