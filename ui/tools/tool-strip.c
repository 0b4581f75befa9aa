/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tools/tool-strip.h"

#include "ui/tools/tool.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

static GtkWidget *
make_button (const BlTool *tool)
{
  g_autofree char *tooltip = bl_label_with_key (_ (tool->label), tool->key);

  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "tooltip-text", tooltip,
                       "action-target", g_variant_new_string (tool->id), "action-name", "win.tool",
                       "focus-on-click", FALSE, NULL);
}

GtkWidget *
bl_tool_strip_new (void)
{
  GtkWidget *strip = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  /* It wraps, so that the tools do not set the window's least width. */
  gtk_widget_set_layout_manager (strip, bl_wrap_layout_new ());
  gtk_widget_add_css_class (strip, "tool-strip");
  for (const BlTool *const *tool = bl_tools; *tool != NULL; tool++)
    {
      if ((*tool)->starts_group)
        gtk_box_append (GTK_BOX (strip), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
      gtk_box_append (GTK_BOX (strip), make_button (*tool));
    }
  return strip;
}
