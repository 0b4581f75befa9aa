/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/process.h"
#include "tests/ui/driver-private.h"
#include "ui/shell/actions/menu-bar.h"
#include "ui/shell/actions/menu-items.h"
#include "ui/shell/actions/shortcuts.h"
#include "ui/widgets/form.h"

#include <glib/gstdio.h>
#include <libintl.h>
#include <locale.h>

/* 1366×768, less a title bar and the desktop's own. */
#define SMALL_SCREEN_WIDTH 1366
#define SMALL_SCREEN_HEIGHT 700

#define ROM_BYTES (256 * 1024L)
#define ODD_NAME "my \"$HOME\" %s; #ä\\n.x "

static void
start_with_sample (void)
{
  bl_ui_start (bl_test_source_path ("data/samples/platformer.blitloom"));
}

static GMenuModel *
get_menus (void)
{
  return bl_menu_bar_get_model (BL_MENU_BAR (bl_ui_find ("BlMenuBar")));
}

static void
assert_no_faults (const GString *faults)
{
  if (faults->len > 0)
    g_printerr ("%s", faults->str);
  ck_assert_msg (faults->len == 0, "%.1000s", faults->str);
}

static void
note_mnemonic (GHashTable *taken, const char *label, GString *faults)
{
  g_autofree char *markup = g_markup_escape_text (label, -1);
  gunichar letter = 0;

  ck_assert (pango_parse_markup (markup, -1, '_', NULL, NULL, &letter, NULL));

  gpointer key = GUINT_TO_POINTER (g_unichar_tolower (letter));

  if (letter != 0 && g_hash_table_contains (taken, key))
    g_string_append_printf (faults, "“%s” and “%s” share a mnemonic\n",
                            (char *) g_hash_table_lookup (taken, key), label);
  g_hash_table_insert (taken, key, (gpointer) label);
}

static void
check_menu_mnemonics (GMenuModel *menu, GString *faults)
{
  g_autoptr (GPtrArray) items = bl_menu_list_items (menu, FALSE);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];

      note_mnemonic (taken, item->label, faults);
      if (item->submenu != NULL)
        check_menu_mnemonics (item->submenu, faults);
    }
}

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

/* A list's rows have these, to name their own layer or playfield. The menus have them for the current one. */
static gboolean
is_for_a_row (const char *action)
{
  return g_str_has_suffix (action, "-at") || g_str_has_suffix (action, "-by-id");
}

START_TEST (every_action_is_in_a_menu_and_every_item_has_an_action)
{
  start_with_sample ();

  g_autoptr (GPtrArray) items = bl_menu_list_items (get_menus (), TRUE);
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

  g_autoptr (GPtrArray) items = bl_menu_list_items (get_menus (), TRUE);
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

static gboolean
is_control (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)
         || GTK_IS_EDITABLE (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget)
         || GTK_IS_SWITCH (widget)
         || (gtk_widget_get_focusable (widget)
             && (role == GTK_ACCESSIBLE_ROLE_IMG || GTK_IS_DRAWING_AREA (widget)));
}

static void
note_nameless (GtkWidget *widget, GString *faults)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  /* Some buttons stay blank and hidden until they have something to show, and are named then. */
  if (!gtk_widget_get_visible (widget)
      && (GTK_IS_MENU_BUTTON (widget) || gtk_widget_get_first_child (widget) == NULL))
    return;
  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
      || gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return;
  g_string_append_printf (
      faults, "no name in “%s” (%s):", gtk_window_get_title (GTK_WINDOW (gtk_widget_get_root (widget))),
      gtk_widget_get_tooltip_text (widget) != NULL ? gtk_widget_get_tooltip_text (widget) : "");
  for (GtkWidget *outer = widget; outer != NULL; outer = gtk_widget_get_parent (outer))
    if (outer == widget || g_str_has_prefix (G_OBJECT_TYPE_NAME (outer), "Bl"))
      g_string_append_printf (faults, " %s", gtk_widget_get_name (outer));
  g_string_append_c (faults, '\n');
}

/* Hidden ones too, such as other tools' options. */
static void
check_names (GtkWidget *widget, GString *faults)
{
  if (is_control (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_GRID_VIEW (widget)
      || GTK_IS_LIST_BOX (widget))
    note_nameless (widget, faults);
  if (is_control (widget) || GTK_IS_POPOVER_MENU (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_names (child, faults);
}

static void
check_label_mnemonics (GtkWidget *widget, GHashTable *taken, GString *faults)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_LABEL (widget) && gtk_label_get_use_underline (GTK_LABEL (widget)))
    note_mnemonic (taken, gtk_label_get_label (GTK_LABEL (widget)), faults);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_label_mnemonics (child, taken, faults);
}

static void
check_window (GtkWindow *window, GString *faults)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  int width, height;

  check_names (GTK_WIDGET (window), faults);
  check_label_mnemonics (GTK_WIDGET (window), taken, faults);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL,
                      MAX (width, gtk_widget_get_width (GTK_WIDGET (window))), &height, NULL, NULL, NULL);
  if (width > SMALL_SCREEN_WIDTH || height > SMALL_SCREEN_HEIGHT)
    g_string_append_printf (faults, "“%s” needs %d×%d\n", gtk_window_get_title (window), width, height);
}

/* Opens what an item with an ellipsis opens. Returns whether that was a dialog of ours. */
static gboolean
check_dialog (const BlMenuItem *item, GString *faults)
{
  static const char *const choosing_files[] = {
    "win.open",    "win.add-tileset", "win.add-sprites",     "win.add-picture-level",
    "win.save-as", "win.export",      "win.replace-picture", "win.load-palette",
    NULL,
  };

  if (item->action == NULL || !g_str_has_suffix (item->label, "…")
      || g_strv_contains (choosing_files, item->action))
    return FALSE;
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), item->action, NULL);
  bl_ui_sync ();

  GtkWindow *front = bl_ui_front_window ();
  gboolean is_ours = BL_IS_FORM (front);

  if (is_ours)
    check_window (front, faults);
  if (!BL_IS_WINDOW (front))
    gtk_window_close (front);
  return is_ours;
}

/* gettext needs some locale other than C, and a build machine may have none. */
static void
speak_german (void)
{
  g_autofree char *here = g_get_current_dir ();

  bl_test_expect_success (bl_test_run ("localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"));
  g_setenv ("LOCPATH", here, TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, bl_test_build_path ("po"));
  textdomain (GETTEXT_PACKAGE);
  ck_assert_str_eq (gettext ("Layers"), "Ebenen");
}

START_TEST (controls_have_names_and_mnemonics_of_their_own_and_fit_a_small_screen)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  int dialogs = 0;

  if (_i == 1)
    speak_german ();
  g_setenv ("GTK_A11Y", "test", TRUE);
  bl_ui_start (NULL);
  check_window (bl_ui_front_window (), faults);
  bl_ui_click ("win.open-sample::platformer");
  bl_ui_settle ();
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.tool", "s", "objects");
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.select-all", NULL);
  bl_ui_sync ();
  check_window (bl_ui_front_window (), faults);
  check_menu_mnemonics (get_menus (), faults);

  g_autoptr (GPtrArray) items = bl_menu_list_items (get_menus (), TRUE);

  for (guint i = 0; i < items->len; i++)
    dialogs += check_dialog (items->pdata[i], faults);
  assert_no_faults (faults);
  ck_assert_int_ge (dialogs, 20);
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

  start_with_sample ();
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

static int
get_divider (const char *name)
{
  return gtk_paned_get_position (GTK_PANED (bl_ui_find (name)));
}

START_TEST (the_layout_and_recent_projects_are_remembered)
{
  start_with_sample ();
  gtk_window_set_default_size (GTK_WINDOW (bl_ui_window ()), 1250, 740);
  bl_ui_wait_until (gtk_widget_get_width (GTK_WIDGET (bl_ui_window ())) == 1250);
  gtk_paned_set_position (GTK_PANED (bl_ui_find ("left_split")), 333);
  gtk_paned_set_position (GTK_PANED (bl_ui_find ("left_docks")), 250);
  bl_ui_click ("top_right_dock > Minimap");
  gtk_paned_set_position (GTK_PANED (bl_ui_find ("right_split")), 444);
  bl_ui_stop ();

  /* A window that shows no panels must not forget them. */
  bl_ui_start (NULL);
  bl_ui_stop ();

  bl_ui_start (NULL);
  bl_ui_menu ("File", "Open Recent", "platformer.blitloom – samples");
  bl_ui_find ("BlCanvas");
  bl_ui_settle ();
  ck_assert_int_eq (gtk_widget_get_width (GTK_WIDGET (bl_ui_window ())), 1250);
  ck_assert_int_eq (gtk_widget_get_height (GTK_WIDGET (bl_ui_window ())), 740);
  ck_assert_int_eq (get_divider ("left_split"), 333);
  ck_assert_int_eq (get_divider ("left_docks"), 250);
  ck_assert_int_eq (get_divider ("right_split"), 444);
  ck_assert_ptr_nonnull (bl_ui_lookup ("BlMinimap"));
  bl_ui_stop ();
}
END_TEST

/* It lists its arguments in the file "arguments". */
static char *
write_stand_in (const char *name)
{
  bl_test_write_text (name,
                      "#!/bin/sh\ncd \"$(dirname \"$0\")\"\nprintf '<%s>' \"$@\" >new && mv new arguments\n");
  ck_assert (g_chmod (name, 0700) == 0);
  return g_canonicalize_filename (name, NULL);
}

static char *
take_arguments (void)
{
  char *text = NULL;

  bl_ui_wait_until (g_file_get_contents ("arguments", &text, NULL, NULL));
  g_remove ("arguments");
  return text;
}

START_TEST (preferences_choose_the_emulators_and_the_rom_for_run_and_the_command_line)
{
  const char *sample = bl_test_source_path ("data/samples/scroller.blitloom");
  g_autofree char *program = write_stand_in (ODD_NAME "emulator");
  g_autofree char *rom = g_canonicalize_filename (ODD_NAME, NULL);
  g_autofree char *rom_option = g_strconcat ("<--kickstart_file=", rom, ">", NULL);

  bl_test_write_text (rom, "short");
  bl_ui_start (sample);
  bl_ui_menu ("Edit", "Preferences…");
  bl_ui_fill ("DOSBox program", "none");
  bl_ui_find ("There is no program “none”");
  gtk_editable_set_text (GTK_EDITABLE (bl_ui_find ("dosbox")), program);
  gtk_editable_set_text (GTK_EDITABLE (bl_ui_find ("AROS")), rom);
  bl_ui_find ("*is not a Kickstart ROM*");
  ck_assert (truncate (rom, ROM_BYTES) == 0);
  bl_ui_click ("Choose the FS-UAE Program");
  bl_ui_choose_file (program);
  bl_ui_click ("OK");
  bl_ui_key ("F5");

  g_autofree char *amiga = take_arguments ();

  bl_assert_contains (amiga, rom_option);
  ck_assert_ptr_null (strstr (amiga, "aros"));
  bl_test_expect_success (bl_test_run_blitloom ("run", sample, "--target", "dos"));

  g_autofree char *dos = take_arguments ();

  bl_assert_contains (dos, "<-conf>");
  g_remove (rom);

  g_autoptr (BlRunResult) without_rom = bl_test_run_blitloom ("run", sample, "--target", "adf");

  ck_assert_int_eq (without_rom->status, 1);
  bl_assert_contains (without_rom->errors, rom);
  bl_ui_stop ();
}
END_TEST

START_TEST (help_opens_the_manual_and_about)
{
  g_autofree char *program = write_stand_in ("reader");
  g_autofree char *entry =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=Reader\nExec=%s %%f\n", program);

  ck_assert (g_mkdir_with_parents ("data/applications", 0700) == 0);
  bl_test_write_text ("data/applications/reader.desktop", entry);
  bl_test_write_text ("data/applications/mimeapps.list",
                      "[Default Applications]\ntext/markdown=reader.desktop\ntext/plain=reader.desktop\n");
  bl_ui_start (NULL);
  bl_ui_key ("F1");

  g_autofree char *page = take_arguments ();

  bl_assert_contains (page, "/docs/editor.md>");
  bl_ui_menu ("Help", "About Blitloom");
  bl_ui_find ("GtkAboutDialog > *yours to sell*");
  bl_ui_stop ();
}
END_TEST

START_TEST (a_size_typed_after_choosing_the_machine_is_kept)
{
  bl_ui_start (NULL);
  bl_ui_key ("ctrl+n");
  bl_ui_select ("New Project > Machine", "DOS");
  bl_ui_fill ("Cells across", "30");
  bl_ui_click ("Create");
  bl_ui_wait_until (!bl_editor_state_is_blank (bl_ui_state ()));
  ck_assert_int_eq (bl_editor_state_get_level (bl_ui_state ())->width, 30);
  bl_ui_stop ();
}
END_TEST

static GtkIconPaintable *
look_up_icon (int size)
{
  return gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                     "list-add-symbolic", NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

/* GTK itself keeps only the last hundred that were used. */
START_TEST (an_icon_is_never_freed)
{
  const int size = 99;

  bl_ui_start (NULL);

  GtkIconPaintable *icon = look_up_icon (size);

  g_object_set_data (G_OBJECT (icon), "seen", icon);
  g_object_unref (icon);
  for (int i = 0; i < 300; i++)
    g_object_unref (look_up_icon (1 + i % 50));

  g_autoptr (GtkIconPaintable) again = look_up_icon (size);

  ck_assert_ptr_nonnull (g_object_get_data (G_OBJECT (again), "seen"));
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, an_icon_is_never_freed);
  tcase_add_test (tests, every_action_is_in_a_menu_and_every_item_has_an_action);
  tcase_add_test (tests, each_key_has_one_action_and_is_in_the_shortcuts_window);
  tcase_add_loop_test (tests, controls_have_names_and_mnemonics_of_their_own_and_fit_a_small_screen, 0, 2);
  tcase_add_test (tests, an_empty_field_keeps_the_keys_that_edit_text);
  tcase_add_test (tests, the_layout_and_recent_projects_are_remembered);
  tcase_add_test (tests, preferences_choose_the_emulators_and_the_rom_for_run_and_the_command_line);
  tcase_add_test (tests, help_opens_the_manual_and_about);
  tcase_add_test (tests, a_size_typed_after_choosing_the_machine_is_kept);
}
