/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tools/option-bar.h"

#include "ui/tools/tool.h"

#include <glib/gi18n.h>

#define TITLE_GAP 9

static GtkWidget *
make_page (BlEditorState *state, const BlTool *tool)
{
  GtkBox *page = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (tool->label), "margin-end", TITLE_GAP, NULL);

  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (page, title);
  if (tool->create_options != NULL)
    gtk_box_append (page, tool->create_options (state));
  return GTK_WIDGET (page);
}

static void
show_tool (GtkStack *pages, BlChange what, BlEditorState *state)
{
  const BlTool *tool = bl_editor_state_get_tool (state);

  if (!(what & BL_CHANGED_TOOL))
    return;

  /* A tool that is not in the table gets its page when it is first used. */
  if (gtk_stack_get_child_by_name (pages, tool->id) == NULL)
    gtk_stack_add_named (pages, make_page (state, tool), tool->id);
  gtk_stack_set_visible_child_name (pages, tool->id);
}

GtkWidget *
bl_option_bar_new (BlEditorState *state)
{
  /* The bar is as tall as its tallest page, so that the canvas stays put when the tool changes. Options that
   * do not fit wrap. */
  GtkWidget *pages = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);

  for (const BlTool *const *tool = bl_tools; *tool != NULL; tool++)
    gtk_stack_add_named (GTK_STACK (pages), make_page (state, *tool), (*tool)->id);
  gtk_widget_add_css_class (pages, "tool-options");
  gtk_widget_add_css_class (pages, "ruled-below");
  g_signal_connect_object (state, "changed", G_CALLBACK (show_tool), pages, G_CONNECT_SWAPPED);
  show_tool (GTK_STACK (pages), BL_CHANGED_TOOL, state);
  return pages;
}
