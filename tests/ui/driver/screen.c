/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What only the X server knows: where windows are, in which order, and what they show. */
#include "tests/ui/driver/private.h"
#include "ui/canvas/level-picture.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean
is_under_weston (void)
{
  return !GDK_IS_X11_DISPLAY (gdk_display_get_default ());
}

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display =
        is_under_weston () ? XOpenDisplay (NULL) : gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  return display;
}

static Window
get_xid (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

G_GNUC_END_IGNORE_DEPRECATIONS

/* Weston puts each new window in front, and GTK lists the newest first. */
static GList *
list_newest_first (GList *all)
{
  GList *showing = NULL;

  for (GList *item = all; item != NULL; item = item->next)
    if (gtk_widget_get_mapped (item->data))
      showing = g_list_append (showing, item->data);
  return showing;
}

GList *
bl_ui_list_windows (void)
{
  g_autoptr (GList) all = gtk_window_list_toplevels ();
  GList *showing = NULL;
  Window root, parent, *back_to_front;
  unsigned count;

  if (is_under_weston ())
    return list_newest_first (all);
  XQueryTree (get_display (), DefaultRootWindow (get_display ()), &root, &parent, &back_to_front, &count);
  for (unsigned i = 0; i < count; i++)
    for (GList *item = all; item != NULL; item = item->next)
      if (gtk_widget_get_mapped (item->data) && get_xid (item->data) == back_to_front[i])
        showing = g_list_prepend (showing, item->data);
  XFree (back_to_front);
  return showing;
}

GtkWindow *
bl_ui_front_window (void)
{
  g_autoptr (GList) windows = bl_ui_list_windows ();

  return windows == NULL ? NULL : windows->data;
}

BlPoint
bl_ui_to_screen (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t inside;
  double left, top;
  BlPoint point;
  Window child;

  ck_assert (gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &inside));
  gtk_native_get_surface_transform (native, &left, &top);
  point = (BlPoint){ (int) floor ((left + inside.x) * scale), (int) floor ((top + inside.y) * scale) };
  if (!is_under_weston ())
    XTranslateCoordinates (get_display (), get_xid (native), DefaultRootWindow (get_display ()), point.x,
                           point.y, &point.x, &point.y, &child);
  return point;
}

void
bl_ui_raise (GtkWindow *window)
{
  if (window == bl_ui_front_window ())
    return;
  XRaiseWindow (get_display (), get_xid (window));
  bl_ui_sync ();
}

void
bl_ui_focus (GtkWindow *window)
{
  Window focus;
  int revert;

  if (is_under_weston ())
    {
      bl_ui_wait_until (gtk_window_is_active (window));
      return;
    }
  XGetInputFocus (get_display (), &focus, &revert);
  if (gtk_window_is_active (window) && focus != PointerRoot && focus != DefaultRootWindow (get_display ()))
    return;
  XSetInputFocus (get_display (), get_xid (window), RevertToParent, CurrentTime);
  bl_ui_sync ();
}

void
bl_ui_stop_key_repeat (void)
{
  XAutoRepeatOff (get_display ());
  XFlush (get_display ());
}

static BlTestPicture *
capture (BlRect area)
{
  XImage *image = XGetImage (get_display (), DefaultRootWindow (get_display ()), area.x, area.y, area.width,
                             area.height, AllPlanes, ZPixmap);
  BlTestPicture *picture = bl_test_picture_new (area.width, area.height);

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      picture->pixels[y * area.width + x] = BL_TEST_OPAQUE | (guint32) XGetPixel (image, x, y);
  XDestroyImage (image);
  return picture;
}

BlTestPicture *
bl_ui_capture (gpointer widget)
{
  bl_ui_sync ();

  BlPoint start = bl_ui_to_screen (widget, 0, 0);
  BlPoint end = bl_ui_to_screen (widget, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  return capture ((BlRect){ start.x, start.y, end.x - start.x, end.y - start.y });
}

void
bl_ui_screenshot (const char *png)
{
  bl_ui_sync ();

  g_autoptr (BlTestPicture) picture =
      capture ((BlRect){ 0, 0, DisplayWidth (get_display (), 0), DisplayHeight (get_display (), 0) });
  g_autoptr (GdkTexture) texture =
      bl_texture_new_take (g_steal_pointer (&picture->pixels), picture->width, picture->height);

  ck_assert_msg (gdk_texture_save_to_png (texture, png), "cannot write %s", png);
}
