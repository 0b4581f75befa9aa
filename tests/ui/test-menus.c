/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every action is in a menu, and each key or menu item does its own job and nothing else. */
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"
#include "ui/shell/actions/menu-items.h"
#include "ui/shell/actions/shortcuts.h"

static void
start (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 8, .scenery_layers = 1 });

  bl_ui_start_with (project);
}

/* This also counts menus behind a modal dialog, which the driver's names do not reach. */
static int
count_open_menus (GtkWidget *widget)
{
  int count = GTK_IS_POPOVER (widget) && gtk_widget_get_mapped (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_open_menus (child);
  return count;
}

/* Each item is the first of a submenu, so its place in the menu is that of one of the bar's titles in the
 * window. The last one is chosen with a key. */
START_TEST (an_item_of_a_submenu_closes_all_menus)
{
  static const char *const items[][3] = {
    { "Layer", "Playfield", "Give the Layer Its Own…" },
    { "Tools", "Stamp", "Flip Horizontally" },
    { "Tools", "Stamp", "Flip Horizontally" },
  };

  start ();

  GtkWidget *bar = bl_ui_find ("BlMenuBar");

  bl_ui_menu (items[_i][0], items[_i][1]);
  bl_ui_hover (items[_i][2]);
  if (_i == 2)
    bl_ui_key ("Return");
  else
    bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
  bl_ui_settle ();
  ck_assert_int_eq (count_open_menus (bar), 0);
  if (_i == 0)
    bl_ui_click ("Cancel");
  bl_ui_menu ("Edit");
  bl_ui_hover ("GtkModelButton > Select All");
  bl_ui_hover ("GtkPopoverMenuBar > View");
  bl_ui_find ("GtkModelButton > Zoom Out");
  ck_assert_int_eq (count_open_menus (bar), 1);
  bl_ui_stop ();
}
END_TEST

static gboolean
count_call (GtkWindow *window, gboolean toggles, int *count)
{
  ++*count;
  g_signal_stop_emission_by_name (window, "enable-debugging");
  return TRUE;
}

START_TEST (a_dialog_does_not_open_the_inspector)
{
  int calls = 0;

  start ();
  bl_ui_menu ("Layer", "Properties…");
  g_signal_connect (gtk_widget_get_root (bl_ui_find ("Cancel")), "enable-debugging", G_CALLBACK (count_call),
                    &calls);
  bl_ui_hover ("Cancel");
  bl_ui_key ("ctrl+shift+i");
  bl_ui_key ("ctrl+shift+d");
  bl_ui_click ("Cancel");
  ck_assert_int_eq (calls, 0);
  bl_ui_stop ();
}
END_TEST

static gboolean
count_emission (GSignalInvocationHint *hint, guint value_count, const GValue *values, gpointer count)
{
  ++*(int *) count;
  return TRUE;
}

START_TEST (the_key_of_a_disabled_action_does_nothing)
{
  int calls = 0;

  start ();
  g_signal_add_emission_hook (g_signal_lookup ("enable-debugging", GTK_TYPE_WINDOW), 0, count_emission,
                              &calls, NULL);
  ck_assert (!g_action_group_get_action_enabled (G_ACTION_GROUP (bl_ui_window ()), "invert-selection"));
  bl_ui_key ("ctrl+shift+i");
  ck_assert_int_eq (calls, 0);
  bl_ui_key ("ctrl+a");
  bl_ui_key ("ctrl+shift+i");
  ck_assert_ptr_null (bl_editor_state_get_selection (bl_ui_state ()));
  bl_ui_stop ();
}
END_TEST

static const BlMenuItem *
find_item (const GPtrArray *items, const char *action)
{
  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];

      if (item->action != NULL && g_str_has_prefix (item->action, action)
          && strchr (":(", item->action[strlen (action)]) != NULL)
        return item;
    }
  return NULL;
}

/* A list's rows use these actions to name their own layer or playfield. The menus have others for the current
 * one. */
static gboolean
is_for_a_row (const char *action)
{
  return g_str_has_suffix (action, "-at") || g_str_has_suffix (action, "-by-id");
}

START_TEST (every_action_is_in_a_menu_and_every_item_has_an_action)
{
  bl_ui_start (bl_test_source_path ("data/samples/platformer.blitloom"));

  g_autoptr (GPtrArray) items = bl_menu_list_items (bl_ui_menus (), TRUE);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (bl_ui_window ()));

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *action = g_strconcat ("win.", *name, NULL);

      ck_assert_msg (is_for_a_row (action) || find_item (items, action) != NULL, "%s is in no menu", action);
    }
  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];
      g_auto (GStrv) parts = g_strsplit_set (item->submenu != NULL ? "" : item->action, ".:(", -1);

      ck_assert_msg (item->submenu != NULL || g_strv_contains ((const char **) names, parts[1]),
                     "there is no %s", item->action);
    }
  bl_ui_stop ();
}
END_TEST

static void
assert_listed (const BlMenuItem *item, guint key, GdkModifierType modifiers)
{
  g_autoptr (GString) name = g_string_new (item->label);
  g_autofree char *expected = gtk_accelerator_get_label (key, modifiers);

  g_string_replace (name, "_", "", 0);
  g_string_prepend (name, "BlForm > ");
  ck_assert_msg (bl_ui_lookup (name->str) != NULL, "%s is not listed", item->action);

  g_autofree char *pattern = g_strconcat ("BlForm > *", expected, "*", NULL);

  ck_assert_msg (g_str_has_prefix (gdk_keyval_name (key), "KP_") || bl_ui_lookup (pattern) != NULL,
                 "%s is not listed", expected);
}

START_TEST (each_key_has_one_action_and_is_in_the_shortcuts_window)
{
  bl_ui_start (NULL);

  g_autoptr (GPtrArray) items = bl_menu_list_items (bl_ui_menus (), TRUE);
  const GArray *keys = bl_window_get_shortcuts (bl_ui_window ());
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  bl_ui_key ("ctrl+question");
  ck_assert_str_eq (
      gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (bl_ui_find ("Keyboard Shortcuts > Redo")))),
      "Shift+Ctrl+Z or Ctrl+Y");
  for (guint i = 0; i < keys->len; i++)
    {
      const BlShortcut *row = &g_array_index (keys, BlShortcut, i);
      GdkModifierType modifiers;
      guint key;

      ck_assert (gtk_accelerator_parse (row->key, &key, &modifiers));
      ck_assert_msg (g_hash_table_add (taken, gtk_accelerator_name (key, modifiers)), "%s is taken twice",
                     row->key);
      assert_listed (find_item (items, row->action), key, modifiers);
    }
  bl_ui_stop ();
}
END_TEST

static void
count_activation (int *count)
{
  (*count)++;
}

START_TEST (an_empty_field_keeps_the_keys_that_edit_text)
{
  int count = 0;

  bl_ui_start (bl_test_source_path ("data/samples/platformer.blitloom"));
  bl_ui_key ("ctrl+a");
  bl_ui_fill ("Scatter", "");

  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (bl_ui_window ()));

  for (char **name = names; *name != NULL; name++)
    g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (bl_ui_window ()), *name), "activate",
                              G_CALLBACK (count_activation), &count);
  for (const char *const *key =
           (const char *const[]){ "ctrl+a", "ctrl+shift+a", "ctrl+slash", "ctrl+x", "ctrl+c", "ctrl+v",
                                  "ctrl+shift+v", "Delete", "BackSpace", "e", "Escape", NULL };
       *key != NULL; key++)
    {
      bl_ui_key (*key);
      ck_assert_msg (count == 0, "%s reached the window", *key);
    }
  bl_ui_key ("e");
  ck_assert_int_eq (count, 1);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, every_action_is_in_a_menu_and_every_item_has_an_action);
  tcase_add_test (tests, each_key_has_one_action_and_is_in_the_shortcuts_window);
  tcase_add_test (tests, an_empty_field_keeps_the_keys_that_edit_text);
  tcase_add_loop_test (tests, an_item_of_a_submenu_closes_all_menus, 0, 3);
  tcase_add_test (tests, a_dialog_does_not_open_the_inspector);
  tcase_add_test (tests, the_key_of_a_disabled_action_does_nothing);
}
