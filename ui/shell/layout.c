/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/layout.h"

#include "exporters/preferences.h"

#define LARGEST_FIRST_WIDTH 1920
#define LARGEST_FIRST_HEIGHT 1200

/* This shows the preview at twice its size. */
#define WIDE_RIGHT_WIDTH 656

/* On a screen of 1366 pixels these leave the canvas its share, and the preview one pixel for each of its own.
 */
#define CANVAS_PERCENT 60
#define LEAST_LEFT_WIDTH 224
#define LEAST_RIGHT_WIDTH 320
#define ROOMY_LEFT_WIDTH 290
#define ROOMY_RIGHT_WIDTH 400
#define DIVIDER_WIDTH 1

#define WINDOW "window"
#define PANELS "panels"
#define LAYOUT_KEY "bl-layout"

static const char *const dock_keys[BL_DOCK_COUNT] = {
  [BL_DOCK_TOP_LEFT] = "top-left",
  [BL_DOCK_BOTTOM_LEFT] = "bottom-left",
  [BL_DOCK_TOP_RIGHT] = "top-right",
  [BL_DOCK_BOTTOM_RIGHT] = "bottom-right",
};

static const char *const fold_options[] = { BL_OPTION_LEFT_FOLDED, BL_OPTION_RIGHT_FOLDED };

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

static GtkRequisition
get_window_size (GtkWindow *window, GKeyFile *file)
{
  GtkRequisition size = { gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)) };

  if (size.width > 0)
    return size;
  gtk_window_get_default_size (window, &size.width, &size.height);
  if (starts_maximized (file, get_widest_screen (window)))
    size.width = get_widest_screen (window).width;
  return size;
}

static void
restore_dividers (BlLayout *layout, GKeyFile *file, GtkRequisition size)
{
  int room = size.width * (100 - CANVAS_PERCENT) / 100 - 2 * DIVIDER_WIDTH;
  int left = CLAMP (room - LEAST_RIGHT_WIDTH, LEAST_LEFT_WIDTH, ROOMY_LEFT_WIDTH);
  int right = room - left >= WIDE_RIGHT_WIDTH ? WIDE_RIGHT_WIDTH
                                              : CLAMP (room - left, LEAST_RIGHT_WIDTH, ROOMY_RIGHT_WIDTH);

  left = get_length (file, PANELS, "left-width", size.width / 2, left);
  layout->right_width = get_length (file, PANELS, "right-width", size.width - left, right);
  gtk_paned_set_position (layout->left_split, left);
  gtk_paned_set_position (layout->left_docks,
                          get_length (file, PANELS, "top-left-height", size.height, size.height / 2));
}

/* A pane counts from its left edge, so the right divider can be placed only as its docks first show. From
 * then on the pane keeps their width. */
static void
place_right_divider (BlLayout *layout, int window_width)
{
  GtkWidget *left = GTK_WIDGET (layout->left_docks);
  int left_width =
      gtk_widget_get_visible (left) ? gtk_paned_get_position (layout->left_split) + DIVIDER_WIDTH : 0;

  gtk_paned_set_position (layout->right_split,
                          window_width - left_width - layout->right_width - DIVIDER_WIDTH);
}

static void
note_right_width (BlLayout *layout)
{
  int width = gtk_widget_get_width (gtk_paned_get_end_child (layout->right_split));

  if (width == 0)
    return;
  layout->right_width = width;
  layout->is_right_placed = TRUE;
}

static void
fold_side (GtkWidget *docks, BlWindow *window, const char *option)
{
  gboolean is_folded = bl_editor_state_get_option (bl_window_get_state (window), option);

  if (is_folded && gtk_widget_get_focus_child (docks) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (bl_window_get_canvas (window)));
  gtk_widget_set_visible (docks, !is_folded);
}

void
bl_layout_fold (BlLayout *layout, BlWindow *window)
{
  int width = gtk_widget_get_width (GTK_WIDGET (layout->left_split));

  note_right_width (layout);
  fold_side (GTK_WIDGET (layout->left_docks), window, BL_OPTION_LEFT_FOLDED);
  fold_side (gtk_paned_get_end_child (layout->right_split), window, BL_OPTION_RIGHT_FOLDED);
  if (!layout->is_right_placed && width > 0)
    place_right_divider (layout, width);
}

static gboolean
bring_to_front (BlDockBox *dock, const char *title)
{
  GtkStack *pages = bl_dock_box_get_pages (dock);
  GtkWidget *page = title == NULL ? NULL : gtk_stack_get_child_by_name (pages, title);

  if (page != NULL)
    gtk_stack_set_visible_child (pages, page);
  return page != NULL;
}

void
bl_layout_show_panel (BlWindow *window, const char *title)
{
  const BlLayout *layout = g_object_get_data (G_OBJECT (window), LAYOUT_KEY);

  for (int dock = 0; dock < BL_DOCK_COUNT; dock++)
    if (bring_to_front (layout->docks[dock], title))
      bl_editor_state_set_option (bl_window_get_state (window),
                                  dock < BL_DOCK_TOP_RIGHT ? BL_OPTION_LEFT_FOLDED : BL_OPTION_RIGHT_FOLDED,
                                  FALSE);
}

void
bl_layout_restore_panels (BlLayout *layout, BlWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  GtkRequisition size = get_window_size (GTK_WINDOW (window), file);

  g_object_set_data (G_OBJECT (window), LAYOUT_KEY, layout);
  restore_dividers (layout, file, size);
  for (guint i = 0; i < G_N_ELEMENTS (fold_options); i++)
    bl_editor_state_set_option (bl_window_get_state (window), fold_options[i],
                                g_key_file_get_boolean (file, PANELS, fold_options[i], NULL));
  place_right_divider (layout, size.width);
  for (int dock = 0; dock < BL_DOCK_COUNT; dock++)
    {
      g_autofree char *title = g_key_file_get_string (file, PANELS, dock_keys[dock], NULL);

      bring_to_front (layout->docks[dock], title);
    }
}

static void
note_panels (BlLayout *layout, BlEditorState *state, GKeyFile *file)
{
  note_right_width (layout);
  g_key_file_set_integer (file, PANELS, "left-width", gtk_paned_get_position (layout->left_split));
  g_key_file_set_integer (file, PANELS, "top-left-height", gtk_paned_get_position (layout->left_docks));
  g_key_file_set_integer (file, PANELS, "right-width", layout->right_width);
  for (guint i = 0; i < G_N_ELEMENTS (fold_options); i++)
    g_key_file_set_boolean (file, PANELS, fold_options[i],
                            bl_editor_state_get_option (state, fold_options[i]));
  for (int dock = 0; dock < BL_DOCK_COUNT; dock++)
    g_key_file_set_string (file, PANELS, dock_keys[dock],
                           gtk_stack_get_visible_child_name (bl_dock_box_get_pages (layout->docks[dock])));
}

void
bl_layout_save (BlLayout *layout, BlWindow *editor)
{
  GtkWindow *window = GTK_WINDOW (editor);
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
    note_panels (layout, bl_window_get_state (editor), file);
  bl_key_file_save (file, path, NULL);
}
