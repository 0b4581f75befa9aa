/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/gamepads.h"

#include <SDL.h>

#define MILLISECONDS_WITH_PADS 10
#define MILLISECONDS_WITHOUT_PADS 1000

#define STICK_DEAD_ZONE (SDL_JOYSTICK_AXIS_MAX / 2)

static const struct
{
  SDL_GameControllerButton button;
  BlKeys meaning;
} bindings[] = {
  { SDL_CONTROLLER_BUTTON_DPAD_LEFT, BL_KEY_LEFT }, { SDL_CONTROLLER_BUTTON_DPAD_RIGHT, BL_KEY_RIGHT },
  { SDL_CONTROLLER_BUTTON_DPAD_UP, BL_KEY_UP },     { SDL_CONTROLLER_BUTTON_DPAD_DOWN, BL_KEY_DOWN },
  { SDL_CONTROLLER_BUTTON_A, BL_KEY_FIRE },         { SDL_CONTROLLER_BUTTON_B, BL_KEY_FIRE2 },
  { SDL_CONTROLLER_BUTTON_X, BL_KEY_FIRE2 },        { SDL_CONTROLLER_BUTTON_START, BL_KEY_PAUSE },
};

/* All windows share these, as they share SDL. */
static GPtrArray *pads;

/* If SDL cannot start, it finds no pad. */
static void
start_sdl (void)
{
  pads = g_ptr_array_new_with_free_func ((GDestroyNotify) SDL_GameControllerClose);
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_InitSubSystem (SDL_INIT_GAMECONTROLLER);
}

static void
update_pads (void)
{
  if (pads == NULL)
    start_sdl ();
  SDL_GameControllerUpdate ();
  SDL_FlushEvents (SDL_FIRSTEVENT, SDL_LASTEVENT);
  for (guint i = pads->len; i-- > 0;)
    if (!SDL_GameControllerGetAttached (pads->pdata[i]))
      g_ptr_array_remove_index (pads, i);
  for (int i = 0; i < SDL_NumJoysticks (); i++)
    if (SDL_GameControllerFromInstanceID (SDL_JoystickGetDeviceInstanceID (i)) == NULL
        && SDL_IsGameController (i))
      {
        SDL_GameController *pad = SDL_GameControllerOpen (i);

        if (pad != NULL)
          g_ptr_array_add (pads, pad);
      }
}

static BlKeys
read_axis (SDL_GameController *pad, SDL_GameControllerAxis axis, BlKeys back, BlKeys forth)
{
  int position = SDL_GameControllerGetAxis (pad, axis);

  return position < -STICK_DEAD_ZONE ? back : position > STICK_DEAD_ZONE ? forth : 0;
}

static BlKeys
read_pad (SDL_GameController *pad)
{
  BlKeys keys = read_axis (pad, SDL_CONTROLLER_AXIS_LEFTX, BL_KEY_LEFT, BL_KEY_RIGHT)
                | read_axis (pad, SDL_CONTROLLER_AXIS_LEFTY, BL_KEY_UP, BL_KEY_DOWN);

  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (SDL_GameControllerGetButton (pad, bindings[i].button))
      keys |= bindings[i].meaning;
  return keys;
}

/* A pad has no focus of its own, and the user may be playing in an emulator with it. */
static gboolean
is_in_front (GtkWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) toplevel = g_list_model_get_item (toplevels, i);

      if (gtk_window_is_active (toplevel)
          && (toplevel == window || gtk_window_get_transient_for (toplevel) == window))
        return !gtk_window_get_modal (toplevel);
    }
  return FALSE;
}

typedef struct
{
  BlWindow *window;
  guint timer;
} Listener;

static void
poll_pads (gpointer data)
{
  Listener *listener = data;
  BlKeys keys = 0;

  update_pads ();
  for (guint i = 0; i < pads->len; i++)
    keys |= read_pad (pads->pdata[i]);
  bl_preview_set_pad_keys (bl_window_get_preview (listener->window),
                           is_in_front (GTK_WINDOW (listener->window)) ? keys : 0);
  listener->timer = g_timeout_add_once (pads->len > 0 ? MILLISECONDS_WITH_PADS : MILLISECONDS_WITHOUT_PADS,
                                        poll_pads, listener);
}

static void
stop_listening (Listener *listener)
{
  g_source_remove (listener->timer);
  g_free (listener);
}

/* SDL starts only at the first poll, so that it does not keep the window from opening. */
void
bl_window_listen_to_gamepads (BlWindow *window)
{
  Listener *listener = g_new (Listener, 1);

  *listener = (Listener){ window, g_timeout_add_once (MILLISECONDS_WITHOUT_PADS, poll_pads, listener) };
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (stop_listening), listener);
}
