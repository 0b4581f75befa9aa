/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In each language, every control has a name and a mnemonic of its own, and every window fits a small screen.
 */
#include "tests/ui/driver/private.h"
#include "ui/shell/actions/menu-items.h"
#include "ui/widgets/form.h"

/* A screen of 1366×768 leaves this much, after a title bar and the desktop's panel. */
#define SMALL_SCREEN_WIDTH 1366
#define SMALL_SCREEN_HEIGHT 700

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

/* This checks hidden controls too, such as the options of other tools. */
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
    "win.open",   "win.add-tileset",     "win.add-sprites",  "win.add-picture-level", "win.save-as",
    "win.export", "win.replace-picture", "win.load-palette", "win.add-sounds",        "win.replace-sound",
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
    {
      check_window (front, faults);
      bl_ui_note_clipping (front, faults);
    }
  if (!BL_IS_WINDOW (front))
    gtk_window_close (front);
  return is_ours;
}

/* The sample has no blockout, without which these dialogs do not open. */
static void
check_auto_tiling (const GPtrArray *items, GString *faults)
{
  static const char *const dialogs[] = { "win.edit-material", "win.auto-tile", "win.add-auto-layer", NULL };

  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.start-blockout", NULL);
  bl_ui_sync ();
  check_window (bl_ui_front_window (), faults);
  bl_ui_note_clipping (bl_ui_front_window (), faults);
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.edit-auto-rules", NULL);

  GtkRoot *rules = gtk_widget_get_root (bl_ui_find ("BlRuleForm"));

  check_window (GTK_WINDOW (rules), faults);
  bl_ui_note_clipping (GTK_WINDOW (rules), faults);
  gtk_window_close (GTK_WINDOW (rules));
  for (guint i = 0; i < items->len; i++)
    {
      const BlMenuItem *item = items->pdata[i];

      if (item->action != NULL && g_strv_contains (dialogs, item->action))
        ck_assert (check_dialog (item, faults));
    }
}

START_TEST (controls_have_names_and_mnemonics_of_their_own_and_fit_a_small_screen)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  int dialogs = 0;

  if (_i == 1)
    bl_ui_speak_german ();
  g_setenv ("GTK_A11Y", "test", TRUE);
  bl_ui_start (NULL);
  check_window (bl_ui_front_window (), faults);
  bl_ui_note_clipping (bl_ui_front_window (), faults);
  bl_ui_click ("win.open-sample::platformer");
  bl_ui_settle ();
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.tool", "s", "objects");
  gtk_widget_activate_action (GTK_WIDGET (bl_ui_window ()), "win.select-all", NULL);
  bl_ui_sync ();
  check_window (bl_ui_front_window (), faults);
  check_menu_mnemonics (bl_ui_menus (), faults);

  g_autoptr (GPtrArray) items = bl_menu_list_items (bl_ui_menus (), TRUE);

  for (guint i = 0; i < items->len; i++)
    dialogs += check_dialog (items->pdata[i], faults);
  check_auto_tiling (items, faults);
  bl_ui_assert_no_faults (faults);
  ck_assert_int_ge (dialogs, 20);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, controls_have_names_and_mnemonics_of_their_own_and_fit_a_small_screen, 0, 2);
}
