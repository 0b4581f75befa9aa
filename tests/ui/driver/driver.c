/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starting and stopping the editor, and waiting for it. */
#include "core/formats/project/project-file.h"
#include "tests/support/process.h"
#include "tests/ui/driver/private.h"
#include "ui/shell/actions/menu-bar.h"
#include "ui/shell/application.h"

#include <libintl.h>
#include <locale.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MICROSECONDS 2000
#define FIRST_MINOR_WITH_GDK_DISABLE 16

/* A moving preview always has more to do. */
#define MOST_EVENTS_AT_ONCE 50

static GApplication *application;

static void
run_pending (void)
{
  for (int i = 0; i < MOST_EVENTS_AT_ONCE; i++)
    if (!g_main_context_iteration (NULL, FALSE))
      return;
}

void
bl_ui_keep_waiting (gint64 since, const char *what)
{
  static gboolean is_giving_up;

  if (g_get_monotonic_time () - since > PATIENCE)
    {
      if (!is_giving_up)
        {
          is_giving_up = TRUE;
          bl_ui_screenshot ("failure.png");
        }
      ck_abort_msg ("gave up waiting for %s; see failure.png", what);
    }
  g_usleep (POLL_MICROSECONDS);
  run_pending ();
}

static void
note_frame (gboolean *is_drawn)
{
  *is_drawn = TRUE;
}

/* GTK holds back pointer motion, layout and drawing until the window's next frame. */
static void
wait_for_frame (GtkWidget *window)
{
  if (!gtk_widget_get_mapped (window))
    return;

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gboolean is_drawn = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &is_drawn);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  bl_ui_wait_until (is_drawn || !gtk_widget_get_mapped (window));
  g_signal_handlers_disconnect_by_data (clock, &is_drawn);
}

void
bl_ui_sync (void)
{
  /* It takes two rounds, because a frame can ask the server for something, such as a popover's place. */
  for (int round = 0; round < 2; round++)
    {
      gdk_display_sync (gdk_display_get_default ());
      run_pending ();

      g_autolist (GtkWidget) windows = gtk_window_list_toplevels ();

      for (GList *item = windows; item != NULL; item = item->next)
        g_object_ref (item->data);
      for (GList *item = windows; item != NULL; item = item->next)
        wait_for_frame (item->data);
    }
  gdk_display_sync (gdk_display_get_default ());
}

static gboolean
is_at_rest (void)
{
  for (GList *item = gtk_application_get_windows (GTK_APPLICATION (application)); item != NULL;
       item = item->next)
    if (BL_IS_WINDOW (item->data)
        && (bl_status_line_is_busy (bl_window_get_status_line (item->data))
            || !bl_preview_is_settled (bl_window_get_preview (item->data))))
      return FALSE;
  return TRUE;
}

void
bl_ui_settle (void)
{
  bl_ui_wait_until (is_at_rest ());
  bl_ui_sync ();
}

static void
use_private_folder (const char *variable, const char *name)
{
  g_autofree char *path = g_canonicalize_filename (name, NULL);

  ck_assert (g_mkdir_with_parents (path, 0700) == 0);
  g_setenv (variable, path, TRUE);
}

/* The path bar of GTK's file chooser places its two arrows only once it has a path, which comes from another
 * thread, and warns if it is drawn before that. It shows them again by itself. */
static gboolean
hide_unplaced_arrows (GSignalInvocationHint *hint, guint count, const GValue *arguments, gpointer unused)
{
  GtkWidget *bar = g_value_get_object (arguments);
  GtkWidget *first = gtk_widget_get_first_child (bar);
  GtkWidget *last = gtk_widget_get_last_child (bar);

  if (g_str_equal (G_OBJECT_TYPE_NAME (bar), "GtkPathBar") && gtk_widget_get_next_sibling (first) == last)
    {
      gtk_widget_set_child_visible (first, FALSE);
      gtk_widget_set_child_visible (last, FALSE);
    }
  return TRUE;
}

/* Weston shows its screen in a window on the X server, and so passes on xdotool's input. */
static void
start_weston (const char *size)
{
  g_autofree char *settings = g_canonicalize_filename ("weston.ini", NULL);
  g_autofree char *option = g_strconcat ("--config=", settings, NULL);
  g_autofree char *text = g_strdup_printf ("[shell]\npanel-position=none\nstartup-animation=none\n"
                                           "close-animation=none\n"
                                           "[keyboard]\nrepeat-rate=0\n"
                                           "[output]\nname=X1\nmode=%s\n",
                                           size);

  bl_test_write_text (settings, text);
  g_object_unref (
      bl_test_startv (NULL, (const char *const[]){ "weston", "--backend=x11-backend.so", "--use-pixman",
                                                   "--socket=weston", "--log=weston.log", option, NULL }));
  bl_test_wait_until (g_file_test ("runtime/weston", G_FILE_TEST_EXISTS));
  g_setenv ("WAYLAND_DISPLAY", "weston", TRUE);
}

/* These lie over the canvas and fade with time, which would spoil comparisons of its pixels. */
static void
hide_scroll_indicators (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (style, "scrollbar.overlay-indicator > range { opacity: 0; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_USER);
}

static void
start_toolkit (const char *backend)
{
  const char *size = g_getenv ("BL_TEST_SCREEN") != NULL ? g_getenv ("BL_TEST_SCREEN") : "1366x768";

  use_private_folder ("XDG_DATA_HOME", "data");
  use_private_folder ("XDG_STATE_HOME", "state");
  use_private_folder ("XDG_CACHE_HOME", "cache");
  use_private_folder ("XDG_RUNTIME_DIR", "runtime");
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GDK_BACKEND", backend, TRUE);
  if (gtk_get_minor_version () < FIRST_MINOR_WITH_GDK_DISABLE)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
  g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("GIO_USE_VOLUME_MONITOR", "unix", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  g_setenv ("GTK_A11Y", "none", FALSE);
  if (g_strcmp0 (g_getenv ("SDL_AUDIODRIVER"), "disk") != 0)
    g_setenv ("SDL_AUDIODRIVER", "dummy", TRUE);
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  /* The servers end with this process. */
  g_object_unref (bl_test_start_display (size));
  if (g_str_equal (backend, "wayland"))
    start_weston (size);
  g_set_prgname ("blitloom");
  gtk_init ();
  hide_scroll_indicators ();
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, hide_unplaced_arrows, NULL, NULL);

  /* Only two clicks on the very same pixel make a double click, so that nothing depends on the machine's
   * speed. */
  bl_ui_stop_key_repeat ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                "gtk-double-click-time", G_MAXINT, "gtk-double-click-distance", 1, "gtk-long-press-time",
                G_MAXINT, NULL);
}

void
bl_ui_use_wayland (void)
{
  start_toolkit ("wayland");

  /* Weston follows only the X pointer's movements, and its own may start elsewhere. Both stop in the corner.
   */
  bl_test_expect_success (bl_test_run ("xdotool", "mousemove", "9999", "9999", "mousemove", "0", "0"));
}

/* gettext needs some locale other than C, and a build machine may have none. */
void
bl_ui_speak_german (void)
{
  g_autofree char *here = g_get_current_dir ();

  bl_test_expect_success (bl_test_run ("localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"));
  g_setenv ("LOCPATH", here, TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, bl_test_build_path ("po"));
  textdomain (GETTEXT_PACKAGE);
  ck_assert_str_eq (gettext ("Layers"), "Ebenen");
}

void
bl_ui_start (const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!gtk_is_initialized ())
    start_toolkit ("x11");
  application = G_APPLICATION (bl_application_new ());
  g_application_set_default (application);
  g_application_register (application, NULL, &error);
  bl_assert_no_error (error);

  g_autoptr (GFile) file = path == NULL ? NULL : g_file_new_for_path (path);

  if (file == NULL)
    g_application_activate (application);
  else
    g_application_open (application, &file, 1, "");
  bl_ui_wait_until (bl_ui_front_window () != NULL);
  bl_ui_settle ();
}

void
bl_ui_start_with (const BlProject *project)
{
  g_autoptr (GError) error = NULL;

  bl_project_save (project, "project.blitloom", &error);
  bl_assert_no_error (error);
  bl_ui_start ("project.blitloom");
}

void
bl_ui_stop (void)
{
  bl_ui_settle ();
  for (GtkWindow *window; (window = bl_ui_front_window ()) != NULL;)
    gtk_window_destroy (window);
  bl_ui_sync ();
  g_application_set_default (NULL);
  g_clear_object (&application);
}

BlWindow *
bl_ui_window (void)
{
  g_autoptr (GList) windows = bl_ui_list_windows ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (BL_IS_WINDOW (item->data))
      return item->data;
  ck_abort_msg ("the editor has no window");
  return NULL;
}

GMenuModel *
bl_ui_menus (void)
{
  return bl_menu_bar_get_model (BL_MENU_BAR (bl_ui_find ("BlMenuBar")));
}

BlEditorState *
bl_ui_state (void)
{
  return bl_window_get_state (bl_ui_window ());
}

const BlProject *
bl_ui_project (void)
{
  return bl_editor_state_get_project (bl_ui_state ());
}

BlCell
bl_ui_cell (int column, int row)
{
  return bl_grid_get (bl_editor_state_get_layer (bl_ui_state ())->grid, column, row);
}
