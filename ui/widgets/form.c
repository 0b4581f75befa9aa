/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/form.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define ROW_SPACING 6
#define COLUMN_SPACING 12
#define NOTE_CHARACTERS 48

struct _BlForm
{
  GtkWindow parent_instance;
  GtkGrid *fields;
  GtkLabel *problem;
  GtkButton *cancel_button;
  GtkButton *accept_button;
  BlFormFunc accepted;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (BlForm, bl_form, GTK_TYPE_WINDOW)

static void
accept_clicked (BlForm *form)
{
  if (form->accepted == NULL
      || form->accepted (gtk_window_get_transient_for (GTK_WINDOW (form)), form, form->data))
    gtk_window_destroy (GTK_WINDOW (form));
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *form)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* A form is never narrower than it would like, so its notes have one height. Asked for its least height, a
 * GtkGrid wraps them as narrowly as it can, which a window of GTK 4.22 warns of. */
static void
measure (GtkWidget *form, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidgetClass *window = GTK_WIDGET_CLASS (bl_form_parent_class);

  window->measure (form, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, minimum_baseline,
                   natural_baseline);
  *minimum = *natural;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    window->measure (form, orientation, *natural, minimum, natural, minimum_baseline, natural_baseline);
}

static void
bl_form_class_init (BlFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("form"));
  gtk_widget_class_bind_template_child (widget_class, BlForm, fields);
  gtk_widget_class_bind_template_child (widget_class, BlForm, problem);
  gtk_widget_class_bind_template_child (widget_class, BlForm, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, BlForm, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
bl_form_init (BlForm *form)
{
  gtk_widget_init_template (GTK_WIDGET (form));
  g_signal_connect (form, "map", G_CALLBACK (bl_widget_name_buttons), NULL);
}

BlForm *
bl_form_new (gpointer parent, const char *title, const char *accept)
{
  BlForm *form = g_object_new (BL_TYPE_FORM, "transient-for", parent, "title", title, NULL);

  gtk_button_set_label (form->accept_button, accept == NULL ? _ ("_Close") : accept);
  gtk_widget_set_visible (GTK_WIDGET (form->cancel_button), accept != NULL);
  bl_widget_set_css_class (form->accept_button, "suggested-action", accept != NULL);
  return form;
}

void
bl_form_on_accept (BlForm *form, BlFormFunc accepted, gpointer data, GDestroyNotify free_data)
{
  form->accepted = accepted;
  form->data = data;
  g_object_set_data_full (G_OBJECT (form), "accept-data", data, free_data);
}

void
bl_form_set_problem (BlForm *form, const char *problem)
{
  gtk_label_set_text (form->problem, problem == NULL ? "" : problem);
  gtk_widget_set_visible (GTK_WIDGET (form->problem), problem != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (form->accept_button), problem == NULL);
}

GtkGrid *
bl_form_get_fields (BlForm *form)
{
  return form->fields;
}

GtkGrid *
bl_fields_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", ROW_SPACING, "column-spacing", COLUMN_SPACING, NULL);
}

static int
count_rows (GtkGrid *fields)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (fields));
  int row = -1;

  if (last != NULL)
    gtk_grid_query_child (fields, last, NULL, &row, NULL, NULL);
  return row + 1;
}

gpointer
bl_fields_add (GtkGrid *fields, const char *label, gpointer widget)
{
  int row = count_rows (fields);
  int column = label == NULL ? 0 : 1;

  if (label != NULL)
    {
      GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", label, "use-underline", TRUE, "xalign", 0.0,
                                         "mnemonic-widget", widget, NULL);

      gtk_accessible_update_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY, caption, NULL, -1);
      gtk_grid_attach (fields, caption, 0, row, 1, 1);
    }
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_grid_attach (fields, widget, column, row, 2 - column, 1);
  return widget;
}

GtkEditable *
bl_fields_add_entry (GtkGrid *fields, const char *label, const char *text)
{
  return bl_fields_add (fields, label,
                        g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL));
}

GtkSpinButton *
bl_fields_add_number (GtkGrid *fields, const char *label, int least, int most, int value)
{
  GtkSpinButton *field = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (least, most, 1));

  gtk_spin_button_set_value (field, value);
  /* A spin button has no such property of its own before GTK 4.14. */
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (field)), "activates-default", TRUE, NULL);
  return bl_fields_add (fields, label, field);
}

GtkCheckButton *
bl_fields_add_check (GtkGrid *fields, const char *label, gboolean is_on)
{
  return bl_fields_add (
      fields, NULL,
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "use-underline", TRUE, "active", is_on, NULL));
}

GtkDropDown *
bl_fields_add_choice (GtkGrid *fields, const char *label, const char *const *choices, guint selected)
{
  GtkDropDown *field = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (choices));

  gtk_drop_down_set_selected (field, selected);
  return bl_fields_add (fields, label, field);
}

static GtkLabel *
add_text (GtkGrid *fields, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", NOTE_CHARACTERS, NULL);

  gtk_widget_add_css_class (label, css_class);
  return bl_fields_add (fields, NULL, label);
}

GtkLabel *
bl_fields_add_heading (GtkGrid *fields, const char *text)
{
  gboolean is_first = count_rows (fields) == 0;
  GtkLabel *heading = add_text (fields, text, "heading");

  gtk_widget_set_margin_top (GTK_WIDGET (heading), is_first ? 0 : COLUMN_SPACING);
  return heading;
}

GtkLabel *
bl_fields_add_note (GtkGrid *fields, const char *text)
{
  return add_text (fields, text, "dim-label");
}

int
bl_field_get_number (GtkSpinButton *field)
{
  gtk_spin_button_update (field);
  return gtk_spin_button_get_value_as_int (field);
}
