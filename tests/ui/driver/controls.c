/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Working buttons, menus, entries, lists and file dialogs. */
#include "core/formats/project/project-file.h"
#include "tests/ui/driver/private.h"

static GtkWidget *
find_usable (const char *name)
{
  for (gint64 since = g_get_monotonic_time ();; bl_ui_keep_waiting (since, name))
    {
      GtkWidget *widget = bl_ui_lookup (name);

      if (widget != NULL && gtk_widget_is_sensitive (widget) && gtk_widget_get_width (widget) > 0)
        return widget;
    }
}

static void
scroll_axis (GtkAdjustment *adjustment, double place)
{
  double page = gtk_adjustment_get_page_size (adjustment);

  if (place >= 0 && place < page)
    return;
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + place - page / 2);
  bl_ui_sync ();
}

static graphene_point_t
find_middle (GtkWidget *widget, GtkWidget *within)
{
  graphene_rect_t bounds;
  graphene_point_t middle;

  ck_assert (gtk_widget_compute_bounds (widget, within, &bounds));
  graphene_rect_get_center (&bounds, &middle);
  return middle;
}

static void
hover (GtkWidget *widget)
{
  for (GtkWidget *outer = widget; !GTK_IS_NATIVE (outer); outer = gtk_widget_get_parent (outer))
    if (outer != widget && GTK_IS_SCROLLABLE (outer))
      {
        graphene_point_t place = find_middle (widget, outer);

        scroll_axis (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (outer)), place.x);
        scroll_axis (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (outer)), place.y);
      }

  graphene_point_t middle = find_middle (widget, widget);

  bl_ui_point_in (widget, middle.x, middle.y);
}

static void
click (GtkWidget *widget)
{
  hover (widget);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
}

void
bl_ui_hover (const char *name)
{
  bl_ui_sync ();
  hover (find_usable (name));
}

void
bl_ui_click (const char *name)
{
  bl_ui_hover (name);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 1);
}

void
bl_ui_double_click (const char *name)
{
  bl_ui_hover (name);
  bl_ui_click_here (GDK_BUTTON_PRIMARY, 2);
}

void
bl_ui_right_click (const char *name)
{
  bl_ui_hover (name);
  bl_ui_click_here (GDK_BUTTON_SECONDARY, 1);
}

void
bl_ui_menuv (const char *const *labels)
{
  for (int i = 0; labels[i] != NULL; i++)
    {
      g_autofree char *name =
          g_strconcat (i == 0 ? "GtkPopoverMenuBar > " : "GtkModelButton > ", labels[i], NULL);

      bl_ui_click (name);
    }
}

/* Finds a control of that type which has the name, is inside a widget that has it, or follows a label that
 * has it. */
static GtkWidget *
find_control (const char *name, const char *type)
{
  GtkWidget *named = find_usable (name);

  if (GTK_IS_LABEL (named) && gtk_label_get_mnemonic_widget (GTK_LABEL (named)) != NULL)
    named = gtk_label_get_mnemonic_widget (GTK_LABEL (named));
  else if (GTK_IS_LABEL (named))
    named = gtk_widget_get_next_sibling (named);

  GtkWidget *control = named == NULL ? NULL : bl_ui_lookup_in (named, type);

  ck_assert_msg (control != NULL, "“%s” has no %s", name, type);
  /* A control that has only just appeared has no place yet. */
  bl_ui_sync ();
  return control;
}

void
bl_ui_fill (const char *name, const char *text)
{
  click (find_control (name, "GtkText"));
  bl_ui_key ("ctrl+a");
  if (*text == '\0')
    bl_ui_key ("BackSpace");
  else
    bl_ui_type (text);
}

void
bl_ui_select (const char *name, const char *item)
{
  g_autofree char *row = g_strconcat ("GtkDropDown > GtkListView > ", item, NULL);
  GtkWidget *control = find_control (name, "GtkDropDown");
  GtkRoot *window = gtk_widget_get_root (control);

  click (control);
  bl_ui_click (row);
  /* GTK takes the pointer to be in the closed list until it has moved in the window, as a hand's does. */
  bl_ui_point_in (window, 0, 0);
}

static gboolean
is_choosing_file (void)
{
  return g_type_is_a (G_OBJECT_TYPE (bl_ui_front_window ()), g_type_from_name ("GtkFileChooser"));
}

/* The path is put in whole, because the entry's completion would race with typing. */
void
bl_ui_choose_file (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  bl_ui_find ("GtkFileChooserWidget");
  bl_ui_sync ();
  if (bl_ui_lookup ("GtkFileChooserEntry") == NULL)
    bl_ui_key ("ctrl+l");

  GtkWidget *entry = find_usable ("GtkFileChooserEntry");
  GtkWindow *dialog = bl_ui_front_window ();

  gtk_editable_set_text (GTK_EDITABLE (entry), absolute);
  bl_ui_wait_until (gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog)));
  gtk_widget_activate (gtk_window_get_default_widget (dialog));
  bl_ui_wait_until (!is_choosing_file ());
  bl_ui_sync ();
}

BlProject *
bl_ui_save (void)
{
  g_autoptr (GError) error = NULL;

  bl_ui_click ("win.save");
  bl_ui_settle ();

  BlProject *saved = bl_project_load ("project.blitloom", NULL, &error);

  bl_assert_no_error (error);
  return saved;
}
