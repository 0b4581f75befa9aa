/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actor types and rules in the editor's window, with a real mouse and keyboard. */
#include "core/edit/objects/object-types.h"
#include "core/edit/rules/rule-edits.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#include <json-glib/json-glib.h>

#define COLUMNS 80
#define ROWS 16
#define GROUND ((ROWS - 1) * 16)
#define RULES "BlRulePanel > "
#define MENU "GtkPopover > "
#define WITHOUT_KEY "rate 50\n150 right\n"
#define WITH_KEY "rate 50\n35 left\n115 right\n"

static const BlOwner first_object = { BL_OWNER_OBJECT, 0, 1 };

/* Makes an empty level with a solid lowest row. */
static BlProject *
make_project (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ COLUMNS, ROWS, .colours = 8 });
  BlGrid *grid = bl_level_edit_layer (bl_project_edit_level (project, 0), 0)->grid;

  for (int i = 0; i < COLUMNS * ROWS; i++)
    bl_grid_set (grid, i % COLUMNS, i / COLUMNS,
                 i / COLUMNS < ROWS - 1
                     ? (BlCell){ 0 }
                     : (BlCell){ .tileset = 1, .ignores_defaults = TRUE, .flags = BL_FLAG_SOLID });
  return project;
}

static void
add_object (BlProject *project, guint level_index, const char *type, int x)
{
  bl_project_put_object (project, level_index, bl_project_add_typed_object (project, level_index, 0, type),
                         (BlPoint){ x, GROUND }, (BlRect){ 0 });
}

static const BlObject *
get_object (const BlProject *project, guint id)
{
  const BlLayer *layer;

  return bl_level_find_object (bl_project_get_level (project, 0), id, &layer);
}

static const char *
get_rules (BlOwner owner)
{
  BlRuleOwner found;

  ck_assert (bl_owner_to_rule_owner (owner, bl_ui_project (), 0, &found));
  return bl_rule_owner_text (&found);
}

static void
click_ground (int x)
{
  bl_ui_point_at_pixel (x, GROUND - 8);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
}

static void
place (const char *type, int x)
{
  g_autofree char *row = g_strconcat ("BlActorPanel > ", type, NULL);

  bl_ui_click (row);
  click_ground (x);
}

/* Opens one of the rules' buttons, and clicks a choice. */
static void
choose (const char *button, const char *choice)
{
  g_autofree char *name = g_strconcat (RULES, button, NULL);
  g_autofree char *item = g_strconcat (MENU, choice, NULL);

  bl_ui_click (name);
  bl_ui_click (item);
  bl_ui_point_in (bl_window_get_status_line (bl_ui_window ()), 1, 1);
}

static void
enter (const char *button, const char *text)
{
  g_autofree char *name = g_strconcat (RULES, button, NULL);

  bl_ui_click (name);
  bl_ui_find (MENU "OK");
  bl_ui_type (text);
  bl_ui_key ("Return");
}

/* Plays the saved project, and returns the first value at a JSON path of the report. */
static int
play (const char *script, const char *path)
{
  bl_test_write_text ("play.script", script);

  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("replay", "project.blitloom", "--script", "play.script");

  ck_assert_msg (result->status == 0, "%s", result->errors);

  g_autoptr (JsonNode) report = json_from_string (result->text, NULL);
  g_autoptr (JsonNode) found = json_path_query (path, report, NULL);

  ck_assert_msg (json_array_get_length (json_node_get_array (found)) > 0, "%s", result->text);
  return (int) json_array_get_int_element (json_node_get_array (found), 0);
}

START_TEST (a_level_with_a_walker_a_key_and_a_door_is_made_and_played)
{
  g_autoptr (BlProject) project = make_project ();

  bl_ui_start_with (project);
  bl_ui_click ("Actors");
  place ("key", 40);
  bl_ui_key ("ctrl+z");
  ck_assert (bl_ui_project ()->types->len == 0 && bl_ui_project ()->sprites->len == 0);
  click_ground (40);
  place ("hero", 88);
  place ("door", 136);
  place ("walker", 280);
  bl_ui_fill ("BlPropertiesPanel > Speed", "90");
  bl_ui_key ("Return");
  ck_assert_int_eq (
      bl_object_parameter (bl_ui_project (), get_object (bl_ui_project (), 4), BL_PARAMETER_SPEED), 90);
  bl_ui_click ("Reset “Speed” to its type’s value");
  bl_ui_select ("Whose properties to show", "Actor Type");
  bl_ui_fill ("BlPropertiesPanel > Speed", "10");
  bl_ui_key ("Return");

  g_autoptr (BlProject) saved = bl_ui_save ();
  const BlObject *walker = get_object (saved, 4);

  /* The preview starts with the first key, and the key lies to the hero's left. */
  bl_ui_click ("Watch");
  bl_ui_find ("BlWatchPanel > keys 0");
  bl_ui_click ("BlScreenView");
  bl_ui_key_down ("Left");
  bl_ui_find ("BlWatchPanel > keys 1");
  bl_ui_key_up ("Left");
  bl_ui_key ("F7");
  bl_ui_click ("BlWatchPanel > when touching hero do add 1 to keys*");
  bl_ui_find (RULES "key");
  bl_ui_find (RULES "keys");
  bl_ui_stop ();
  ck_assert (saved->types->len == 4 && walker->sprite == 0 && bl_properties_count (walker->properties) == 0);
  ck_assert_int_eq (get_object (saved, 3)->y + get_object (saved, 3)->height, GROUND);
  ck_assert_int_eq (bl_object_parameter (saved, walker, BL_PARAMETER_SPEED), 10);

  /* The door is 16 pixels wide, and the walker has three seconds. */
  ck_assert_int_lt (play (WITHOUT_KEY, "$.hero.x"), 136 - 8);
  ck_assert_int_gt (play (WITHOUT_KEY, "$.hero.x"), 136 - 20);
  ck_assert_int_gt (play (WITH_KEY, "$.hero.x"), 136 + 16);
  ck_assert_int_eq (play (WITH_KEY, "$.counters.keys"), 0);
  ck_assert_int_le (ABS (play (WITH_KEY, "$.actors[0].x") - (280 + 30)), 1);
}
END_TEST

static gboolean
has_focus (const char *name)
{
  return gtk_widget_is_ancestor (bl_ui_find (name), gtk_window_get_focus (GTK_WINDOW (bl_ui_window ())));
}

START_TEST (a_rule_is_made_by_the_forms)
{
  g_autoptr (BlProject) project = make_project ();

  add_object (project, 0, "switch", 40);
  add_object (project, 0, "door", 136);
  bl_owner_set_rules (first_object, project, "# Mine");
  bl_ui_start_with (project);
  bl_ui_key ("v");
  click_ground (40);
  bl_ui_click ("Rules");
  choose ("Add a rule", "a touch begins");
  choose ("anywhere", "from above");
  choose ("say", "add");
  enter ("pickups", "coins");
  enter ("1", "25");
  bl_ui_key ("ctrl+z");
  ck_assert (has_focus (RULES "1"));
  bl_ui_key ("ctrl+y");
  ck_assert (has_focus (RULES "25"));
  choose ("Add a condition", "a comparison holds");
  choose ("pickups", "coins");
  choose ("Move, negate or remove the condition", "Put “not” Before It");
  choose ("Add an action", "remove");
  choose ("itself", "Pick on the Canvas");
  click_ground (136);
  choose ("Move or remove the action", "Move Down");
  ck_assert_str_eq (
      get_rules (first_object),
      "# Mine\nwhen touched by hero from above if not coins > 0 do remove door, add 25 to coins");
  bl_ui_click ("Pick “target” on the canvas");
  click_ground (136);
  ck_assert_str_eq (bl_properties_find (get_object (bl_ui_project (), 1)->properties, "target")->value, "2");

  bl_ui_click ("Edit the rules as text");
  bl_ui_click (RULES "GtkTextView");
  bl_ui_key ("ctrl+End");
  bl_ui_type (", fade");
  ck_assert (g_str_has_suffix (get_rules (first_object), "add 25 to coins, fade"));
  for (int i = 0; i < 4; i++)
    bl_ui_key ("ctrl+z");
  ck_assert (g_str_has_suffix (get_rules (first_object), "do add 25 to coins, remove self"));
  ck_assert_str_eq (get_object (bl_ui_project (), 2)->name, "");
  bl_ui_stop ();
}
END_TEST

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, scroller, &bounds) && bounds.size.height > 0
         && bounds.origin.y >= 0 && bounds.origin.y + bounds.size.height <= gtk_widget_get_height (scroller);
}

START_TEST (a_click_on_a_mistake_goes_there)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (GString) rules = g_string_new (NULL);
  BlLevel *cave = bl_shared_copy (bl_project_get_level (project, 0));
  BlOwner sign = { BL_OWNER_OBJECT, 1, 1 };
  int far = (COLUMNS - 2) * 16;

  bl_set_string (&cave->name, "<Cave>");
  g_ptr_array_add (project->levels, cave);
  add_object (project, 1, "sign", far);
  for (int i = 0; i < 11; i++)
    g_string_append (rules, "when hit do fade\n");
  bl_owner_set_rules (sign, project, g_string_append (rules, "when beaten do remove Gate")->str);
  bl_ui_start_with (project);
  bl_ui_click ("1 mistake in rules");
  bl_ui_click (MENU "<Cave>, sign (1), line 12*");
  ck_assert_uint_eq (bl_editor_state_get_level_index (bl_ui_state ()), 1);
  ck_assert_uint_eq (bl_editor_state_get_selected_objects (bl_ui_state ())->len, 1);

  BlViewport viewport = bl_level_view_get_viewport (bl_window_get_canvas (bl_ui_window ()));

  ck_assert (bl_rect_contains (bl_viewport_get_pixels (&viewport), far, GROUND - 8));
  bl_ui_wait_until (is_in_view (bl_ui_find (RULES "the level has no object “Gate”")));
  choose ("Gate", "the hero");
  bl_ui_wait_until (bl_ui_lookup ("1 mistake in rules") == NULL);
  ck_assert (is_in_view (bl_ui_find (RULES "the hero")) && has_focus (RULES "the hero"));

  bl_ui_click ("BlPropertiesPanel > GtkTextView");
  bl_ui_key ("ctrl+End");
  bl_ui_key ("Return");
  bl_ui_type ("Go");
  ck_assert_str_eq (bl_properties_find (*bl_owner_get_properties (sign, bl_ui_project ()), "text")->value,
                    "Hello!\nGo");
  bl_ui_stop ();
}
END_TEST

START_TEST (what_is_being_typed_is_not_lost)
{
  g_autoptr (BlProject) project = make_project ();

  add_object (project, 0, "walker", 40);
  bl_owner_set_rules (first_object, project, "when hit do say \"Ow\"");
  bl_ui_start_with (project);
  bl_ui_key ("v");
  click_ground (40);
  bl_ui_fill ("BlPropertiesPanel > Speed", "90");

  g_autoptr (BlProject) saved = bl_ui_save ();

  ck_assert_int_eq (bl_object_parameter (saved, get_object (saved, 1), BL_PARAMETER_SPEED), 90);
  bl_ui_fill ("BlPropertiesPanel > Name", "Bob");
  gtk_window_close (GTK_WINDOW (bl_ui_window ()));
  bl_ui_click ("Cancel");
  ck_assert_str_eq (get_object (bl_ui_project (), 1)->name, "Bob");

  bl_ui_click ("Rules");
  bl_ui_click (RULES "“Ow”");
  bl_ui_find (MENU "OK");
  bl_ui_type ("Hi");
  click_ground (40);
  bl_ui_click (RULES "“Hi”");
  bl_ui_find (MENU "OK");
  bl_ui_type ("No");
  bl_ui_key ("Escape");
  ck_assert_str_eq (get_rules (first_object), "when hit do say \"Hi\"");
  bl_ui_stop ();
}
END_TEST

static int
find_hero_x (void)
{
  bl_ui_settle ();
  return bl_preview_get_world (bl_window_get_preview (bl_ui_window ()))->hero.actor->body.x;
}

START_TEST (a_typed_rule_brings_its_stock_type_and_leaves_the_hero_in_place)
{
  g_autoptr (BlProject) project = make_project ();

  add_object (project, 0, "hero", 40);
  bl_owner_set_rules (first_object, project, "when hit do fade");
  bl_ui_start_with (project);

  int x = find_hero_x ();

  bl_ui_key ("v");
  click_ground (40);
  bl_ui_click ("Rules");
  bl_ui_click ("Edit the rules as text");
  bl_ui_click (RULES "GtkTextView");
  bl_ui_type (", shoot shot");
  ck_assert_ptr_nonnull (bl_project_find_type (bl_ui_project (), "shot"));
  bl_ui_type ("s");
  ck_assert_ptr_null (bl_project_find_type (bl_ui_project (), "shot"));
  bl_ui_find ("Cannot be exported");
  bl_ui_key ("BackSpace");
  ck_assert_int_eq (find_hero_x (), x);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_type_is_added_renamed_copied_and_removed)
{
  g_autoptr (BlProject) project = make_project ();

  bl_ui_start_with (project);
  bl_ui_click ("Actors");
  bl_ui_click ("win.new-type");
  bl_ui_fill ("New Actor Type > Name", "zone");
  bl_ui_key ("Return");
  bl_ui_find ("BlActorPanel > zone");
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 3, 5, 4);
  ck_assert (get_object (bl_ui_project (), 1)->width == 64 && get_object (bl_ui_project (), 1)->y == 48);
  bl_ui_click ("win.rename-type");
  bl_ui_fill ("Rename Actor Type > Name", "trap");
  bl_ui_key ("Return");
  bl_ui_wait_until (g_str_equal (get_object (bl_ui_project (), 1)->type, "trap"));
  bl_ui_click ("win.duplicate-type");
  bl_ui_find ("BlPropertiesPanel > trap-2");
  bl_ui_click ("win.remove-type");
  ck_assert_uint_eq (bl_ui_project ()->types->len, 1);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_level_with_a_walker_a_key_and_a_door_is_made_and_played);
  tcase_add_test (tests, a_rule_is_made_by_the_forms);
  tcase_add_test (tests, a_click_on_a_mistake_goes_there);
  tcase_add_test (tests, what_is_being_typed_is_not_lost);
  tcase_add_test (tests, a_typed_rule_brings_its_stock_type_and_leaves_the_hero_in_place);
  tcase_add_test (tests, a_type_is_added_renamed_copied_and_removed);
}
