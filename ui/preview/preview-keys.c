/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/preview-keys.h"

#define LISTENER_KEY "bl-preview-listener"

typedef struct
{
  BlKeys meaning;
  guint key;
  guint locked_key; /* with Num Lock or Caps Lock */
  gboolean is_also_for_editing;
} Binding;

static const Binding bindings[] = {
  { BL_KEY_LEFT, GDK_KEY_Left },
  { BL_KEY_RIGHT, GDK_KEY_Right },
  { BL_KEY_UP, GDK_KEY_Up },
  { BL_KEY_DOWN, GDK_KEY_Down },
  { BL_KEY_LEFT, GDK_KEY_KP_Left, GDK_KEY_KP_4 },
  { BL_KEY_RIGHT, GDK_KEY_KP_Right, GDK_KEY_KP_6 },
  { BL_KEY_UP, GDK_KEY_KP_Up, GDK_KEY_KP_8 },
  { BL_KEY_DOWN, GDK_KEY_KP_Down, GDK_KEY_KP_2 },
  { BL_KEY_FIRE, GDK_KEY_Return },
  { BL_KEY_FIRE, GDK_KEY_KP_Enter },
  { BL_KEY_FIRE, GDK_KEY_space, .is_also_for_editing = TRUE },
  { BL_KEY_FIRE, GDK_KEY_Control_L, .is_also_for_editing = TRUE },
  { BL_KEY_FIRE, GDK_KEY_Control_R, .is_also_for_editing = TRUE },
  { BL_KEY_FIRE2, GDK_KEY_x, GDK_KEY_X, .is_also_for_editing = TRUE },
  { BL_KEY_PAUSE, GDK_KEY_p, GDK_KEY_P, .is_also_for_editing = TRUE },
};

#define BINDINGS ((int) G_N_ELEMENTS (bindings))

typedef struct
{
  BlPreview *preview;
  gboolean is_canvas;
  gboolean is_down[BINDINGS];
} Listener;

static int
find_binding (guint key)
{
  for (int i = 0; i < BINDINGS && key != 0; i++)
    if (key == bindings[i].key || key == bindings[i].locked_key)
      return i;
  return -1;
}

static gboolean
pressed (Listener *listener, guint key, guint code, GdkModifierType modifiers)
{
  int index = find_binding (key);

  if (index < 0 || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (listener->is_canvas && !bl_preview_is_played (listener->preview)
      && (bindings[index].is_also_for_editing || modifiers & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  listener->is_down[index] = TRUE;
  bl_preview_press (listener->preview, bindings[index].meaning);
  return GDK_EVENT_STOP;
}

/* A game key stays down while any keyboard key that stands for it is down. */
static void
released (Listener *listener, guint key)
{
  int index = find_binding (key);

  if (index < 0)
    return;
  listener->is_down[index] = FALSE;
  for (int i = 0; i < BINDINGS; i++)
    if (listener->is_down[i] && bindings[i].meaning == bindings[index].meaning)
      return;
  bl_preview_release (listener->preview, bindings[index].meaning);
}

/* A key that is let go elsewhere would otherwise stay down. */
static void
release_all (Listener *listener)
{
  memset (listener->is_down, 0, sizeof listener->is_down);
  bl_preview_release (listener->preview, G_MAXUINT16);
}

static void
free_listener (gpointer listener)
{
  g_object_unref (((Listener *) listener)->preview);
  g_free (listener);
}

static void
add_listener (BlPreview *preview, GtkWidget *widget, gboolean is_canvas)
{
  Listener *listener = g_memdup2 (&(Listener){ g_object_ref (preview), is_canvas }, sizeof *listener);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data_full (G_OBJECT (widget), LISTENER_KEY, listener, free_listener);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (pressed), listener);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (released), listener);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_all), listener);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}

void
bl_preview_listen_to (BlPreview *preview, GtkWidget *widget)
{
  add_listener (preview, widget, FALSE);
}

void
bl_preview_listen_to_canvas (BlPreview *preview, GtkWidget *canvas)
{
  add_listener (preview, canvas, TRUE);
}

gboolean
bl_preview_listens_to (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), LISTENER_KEY) != NULL;
}
