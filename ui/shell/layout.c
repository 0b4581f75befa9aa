/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/layout.h"

#include "exporters/preferences.h"

#define LARGEST_FIRST_WIDTH 1920
#define LARGEST_FIRST_HEIGHT 1200

/* From this width of the window on, there is room for the preview at twice its size. */
#define WIDE_WINDOW 1800
#define LEFT_WIDTH 288
#define RIGHT_WIDTH 345
#define WIDE_LEFT_WIDTH 340
#define WIDE_RIGHT_WIDTH 665
#define DIVIDER_WIDTH 1

#define WINDOW "window"
#define PANELS "panels"

static const char *const dock_keys[BL_DOCK_COUNT] = {
  [BL_DOCK_TOP_LEFT] = "top-left",
  [BL_DOCK_BOTTOM_LEFT] = "bottom-left",
  [BL_DOCK_TOP_RIGHT] = "top-right",
  [BL_DOCK_BOTTOM_RIGHT] = "bottom-right",
};

static char *
get_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "blitloom", "window.ini", NULL);
}

/* Returns an empty key file if the file is missing or damaged, since nothing in it is worth a message. */
static GKeyFile *
load (void)
{
  GKeyFile *file = g_key_file_new ();
  g_autofree char *path = get_path ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

/* A length above `most` was saved on a larger screen, and is ignored. */
static int
get_length (GKeyFile *file, const char *group, const char *key, int most, int otherwise)
{
  int length = g_key_file_get_integer (file, group, key, NULL);

  return length > 0 && length <= most ? length : otherwise;
}

static GdkRectangle
get_widest_screen (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  GdkRectangle widest = { 0, 0, LARGEST_FIRST_WIDTH, LARGEST_FIRST_HEIGHT };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;

      gdk_monitor_get_geometry (monitor, &screen);
      if (i == 0 || screen.width > widest.width)
        widest = screen;
    }
  return widest;
}

/* The first window would be as large as a small screen, and a Wayland compositor may let that overhang. */
static gboolean
starts_maximized (GKeyFile *file, GdkRectangle screen)
{
  if (g_key_file_has_key (file, WINDOW, "maximized", NULL))
    return g_key_file_get_boolean (file, WINDOW, "maximized", NULL);
  return screen.width <= LARGEST_FIRST_WIDTH || screen.height <= LARGEST_FIRST_HEIGHT;
}

void
bl_layout_restore_size (GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  GdkRectangle screen = get_widest_screen (window);

  gtk_window_set_default_size (
      window, get_length (file, WINDOW, "width", screen.width, MIN (screen.width, LARGEST_FIRST_WIDTH)),
      get_length (file, WINDOW, "height", screen.height, MIN (screen.height, LARGEST_FIRST_HEIGHT)));
  /* Weston 10 disconnects a GTK 4.8 program whose window is maximized before it is mapped. */
  if (starts_maximized (file, screen))
    g_signal_connect_after (window, "map", G_CALLBACK (gtk_window_maximize), NULL);
}

static void
restore_dividers (const BlLayout *layout, GKeyFile *file, int width, int height)
{
  gboolean is_wide = width >= WIDE_WINDOW;
  int left = get_length (file, PANELS, "left-width", width / 2, is_wide ? WIDE_LEFT_WIDTH : LEFT_WIDTH);
  int right =
      get_length (file, PANELS, "right-width", width - left, is_wide ? WIDE_RIGHT_WIDTH : RIGHT_WIDTH);

  gtk_paned_set_position (layout->left_split, left);
  gtk_paned_set_position (layout->left_docks,
                          get_length (file, PANELS, "top-left-height", height, height / 2));
  gtk_paned_set_position (layout->right_split, width - left - right - 2 * DIVIDER_WIDTH);
}

void
bl_layout_restore_panels (const BlLayout *layout, GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  int width = gtk_widget_get_width (GTK_WIDGET (window));
  int height = gtk_widget_get_height (GTK_WIDGET (window));
  int pages[BL_DOCK_COUNT] = { 0 };

  if (width == 0)
    gtk_window_get_default_size (window, &width, &height);
  if (gtk_widget_get_width (GTK_WIDGET (window)) == 0 && starts_maximized (file, get_widest_screen (window)))
    width = get_widest_screen (window).width;
  restore_dividers (layout, file, width, height);
  for (const BlPanel *const *panel = bl_panels; *panel != NULL; panel++)
    {
      BlDock dock = (*panel)->dock;
      g_autofree char *title = g_key_file_get_string (file, PANELS, dock_keys[dock], NULL);

      if (g_strcmp0 (title, (*panel)->title) == 0)
        gtk_notebook_set_current_page (layout->docks[dock], pages[dock]);
      pages[dock]++;
    }
}

static void
note_panels (const BlLayout *layout, GKeyFile *file)
{
  int pages[BL_DOCK_COUNT] = { 0 };

  g_key_file_set_integer (file, PANELS, "left-width", gtk_paned_get_position (layout->left_split));
  g_key_file_set_integer (file, PANELS, "top-left-height", gtk_paned_get_position (layout->left_docks));
  g_key_file_set_integer (file, PANELS, "right-width",
                          gtk_widget_get_width (gtk_paned_get_end_child (layout->right_split)));
  for (const BlPanel *const *panel = bl_panels; *panel != NULL; panel++)
    {
      BlDock dock = (*panel)->dock;

      if (pages[dock]++ == gtk_notebook_get_current_page (layout->docks[dock]))
        g_key_file_set_string (file, PANELS, dock_keys[dock], (*panel)->title);
    }
}

void
bl_layout_save (const BlLayout *layout, GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *path = get_path ();
  int width, height;

  /* GTK's default size follows the user's resizing, but not maximizing. */
  gtk_window_get_default_size (window, &width, &height);
  g_key_file_set_integer (file, WINDOW, "width", width);
  g_key_file_set_integer (file, WINDOW, "height", height);
  g_key_file_set_boolean (file, WINDOW, "maximized", gtk_window_is_maximized (window));

  /* A window that only showed the start page has no say on the panels. */
  if (gtk_widget_get_width (GTK_WIDGET (layout->left_split)) > 0)
    note_panels (layout, file);
  bl_key_file_save (file, path, NULL);
}
