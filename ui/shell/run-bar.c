/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/run-bar.h"

#include "core/model/project/hardware-names.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_RUN_BAR (bl_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (BlRunBar, bl_run_bar, BL, RUN_BAR, GtkBox)

struct _BlRunBar
{
  GtkBox parent;
  GtkLabel *run;
};

G_DEFINE_FINAL_TYPE (BlRunBar, bl_run_bar, GTK_TYPE_BOX)

static void
state_changed (BlRunBar *bar, BlChange what, BlEditorState *state)
{
  if (!(what & BL_CHANGED_MACHINE))
    return;

  g_autofree char *run =
      g_strdup_printf (_ ("Run on %s"), bl_hardware_get_name (bl_editor_state_get_hardware (state)));

  gtk_label_set_label (bar->run, run);
  gtk_widget_set_visible (GTK_WIDGET (bar), !bl_editor_state_is_blank (state));
}

static void
bl_run_bar_class_init (BlRunBarClass *class)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class), BL_TEMPLATE ("run-bar"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), BlRunBar, run);
}

static void
bl_run_bar_init (BlRunBar *bar)
{
  gtk_widget_init_template (GTK_WIDGET (bar));
}

GtkWidget *
bl_run_bar_new (BlEditorState *state)
{
  BlRunBar *bar = g_object_new (BL_TYPE_RUN_BAR, NULL);

  g_signal_connect_object (state, "changed", G_CALLBACK (state_changed), bar, G_CONNECT_SWAPPED);
  state_changed (bar, BL_CHANGED_ALL, state);
  return GTK_WIDGET (bar);
}
