/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/shortcuts.h"

#include <glib/gi18n.h>

#define SHORTCUTS_KEY "bl-shortcuts"

/* Panes take F6 and F8, and scrolled windows and notebooks the page keys, on the way up from the focus. */
static gboolean
is_taken_by_containers (const char *accelerator)
{
  guint key;

  gtk_accelerator_parse (accelerator, &key, NULL);
  return key == GDK_KEY_F6 || key == GDK_KEY_F8 || key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down;
}

/* Whether a text field needs the key. Undo and redo are left out, so that a field with nothing to undo passes
 * them on to the project. */
static gboolean
is_for_text (guint key, GdkModifierType modifiers)
{
  static const guint with_control[] = { GDK_KEY_a, GDK_KEY_c, GDK_KEY_v, GDK_KEY_x, GDK_KEY_slash };

  if (!(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return key == GDK_KEY_BackSpace || key == GDK_KEY_Delete
           || g_unichar_isprint (gdk_keyval_to_unicode (key));
  for (guint i = 0; i < G_N_ELEMENTS (with_control); i++)
    if (gdk_keyval_to_lower (key) == with_control[i])
      return (modifiers & GDK_CONTROL_MASK) != 0;
  return FALSE;
}

/* A text field passes on any key that it has no use for just now, such as Ctrl+A while it is empty. */
static gboolean
keep_text_keys (BlWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (!GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    return gtk_widget_grab_focus (GTK_WIDGET (bl_window_get_canvas (window)));
  return is_for_text (key, modifiers);
}

static GtkShortcutController *
add_shortcuts (BlWindow *window, GtkPropagationPhase phase)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (shortcuts, phase);
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
  return GTK_SHORTCUT_CONTROLLER (shortcuts);
}

static GtkShortcut *
make_shortcut (const BlShortcut *key)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (key->action, &name, &target, NULL);

  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->key), gtk_named_action_new (name));

  gtk_shortcut_set_arguments (shortcut, target);
  return shortcut;
}

static gboolean
swallow (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return GDK_EVENT_STOP;
}

/* A disabled action passes its key on, and GTK would then use it, as to open its inspector. This shortcut
 * swallows the key first. */
static GtkShortcut *
make_swallower (const BlShortcut *key)
{
  return gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->key),
                           gtk_callback_action_new (swallow, NULL, NULL));
}

/* The application's accelerators would not do: they come before the focus, and would take letters from text
 * fields. */
void
bl_window_set_shortcuts (BlWindow *window, GArray *keys)
{
  /* The controller that is added last runs first. */
  GtkShortcutController *early_swallowers = add_shortcuts (window, GTK_PHASE_CAPTURE);
  GtkShortcutController *late_swallowers = add_shortcuts (window, GTK_PHASE_BUBBLE);
  GtkShortcutController *before_focus = add_shortcuts (window, GTK_PHASE_CAPTURE);
  GtkShortcutController *after_focus = add_shortcuts (window, GTK_PHASE_BUBBLE);
  GtkEventController *text_keys = gtk_event_controller_key_new ();

  g_object_set_data_full (G_OBJECT (window), SHORTCUTS_KEY, keys, (GDestroyNotify) g_array_unref);

  /* The keys are added backwards, because a menu shows the one that was added last. */
  for (guint i = keys->len; i-- > 0;)
    {
      const BlShortcut *key = &g_array_index (keys, BlShortcut, i);
      gboolean is_early = is_taken_by_containers (key->key);

      gtk_shortcut_controller_add_shortcut (is_early ? before_focus : after_focus, make_shortcut (key));
      gtk_shortcut_controller_add_shortcut (is_early ? early_swallowers : late_swallowers,
                                            make_swallower (key));
    }
  g_signal_connect_swapped (text_keys, "key-pressed", G_CALLBACK (keep_text_keys), window);
  gtk_widget_add_controller (GTK_WIDGET (window), text_keys);
}

const GArray *
bl_window_get_shortcuts (BlWindow *window)
{
  return g_object_get_data (G_OBJECT (window), SHORTCUTS_KEY);
}

char *
bl_window_describe_keys (BlWindow *window, const char *action)
{
  const GArray *keys = bl_window_get_shortcuts (window);
  g_autoptr (GString) text = g_string_new (NULL);

  for (const BlShortcut *row = (BlShortcut *) keys->data; row < (BlShortcut *) keys->data + keys->len; row++)
    if (g_strcmp0 (row->action, action) == 0)
      {
        guint key;
        GdkModifierType modifiers;

        gtk_accelerator_parse (row->key, &key, &modifiers);

        g_autofree char *label = gtk_accelerator_get_label (key, modifiers);

        /* The keypad's keys would only say the same again, at length. */
        if (key < GDK_KEY_KP_Space || key > GDK_KEY_KP_Equal)
          g_string_append_printf (text, "%s%s", text->len > 0 ? _ (" or ") : "", label);
      }
  return text->len == 0 ? NULL : g_strdup (text->str);
}
