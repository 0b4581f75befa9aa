/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GTK loads icons in other threads, which can drop the last reference to one that is still in its cache. If
 * the main thread looks that one up meanwhile, as when a list's rows are made anew, it gets freed memory. An
 * icon that is never freed is safe, and there are only a few hundred.
 *
 * GTK 4.8 and 4.22 both have the fault. Neither lets a program turn those threads off, or reach the icons
 * that its widgets have looked up, so the only way to keep them is through their class. Any later GTK is
 * left alone until it is seen to have the fault too. */
#include "ui/shell/icon-keeper.h"

#include <gtk/gtk.h>

#define LAST_FAULTY_MINOR_VERSION 22

static void (*dispose_icon) (GObject *icon);

/* An icon without a name is not in the cache, and can be freed. */
static void
keep_named_icon (GObject *icon)
{
  if (gtk_icon_paintable_get_icon_name (GTK_ICON_PAINTABLE (icon)) != NULL)
    g_object_ref (icon);
  else
    dispose_icon (icon);
}

void
bl_keep_icons (void)
{
  if (dispose_icon != NULL || gtk_get_minor_version () > LAST_FAULTY_MINOR_VERSION)
    return;

  GObjectClass *class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  dispose_icon = class->dispose;
  class->dispose = keep_named_icon;
}
