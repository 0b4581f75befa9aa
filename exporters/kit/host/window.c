/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/host/window.h"

#include "exporters/kit/tool-files.h"

#include <SDL.h>
#include <stdio.h>

#define FIRST_SCALE 3
#define CHANNELS 2
#define DEVICE_FRAMES 512
#define QUEUED_FRAMES 3072 /* enough to outlast a picture that is late */

/* After a longer delay, as at a breakpoint, the game does not try to catch up. */
#define MOST_LATE_PICTURES 4

/* These are the keys of the machines' players. */
static const struct
{
  SDL_Scancode code;
  BlKeys key;
  uint16_t command;
} bindings[] = {
  { SDL_SCANCODE_LEFT, BL_KEY_LEFT },
  { SDL_SCANCODE_KP_4, BL_KEY_LEFT },
  { SDL_SCANCODE_RIGHT, BL_KEY_RIGHT },
  { SDL_SCANCODE_KP_6, BL_KEY_RIGHT },
  { SDL_SCANCODE_UP, BL_KEY_UP },
  { SDL_SCANCODE_KP_8, BL_KEY_UP },
  { SDL_SCANCODE_DOWN, BL_KEY_DOWN },
  { SDL_SCANCODE_KP_2, BL_KEY_DOWN },
  { SDL_SCANCODE_SPACE, BL_KEY_FIRE },
  { SDL_SCANCODE_LCTRL, BL_KEY_FIRE },
  { SDL_SCANCODE_RCTRL, BL_KEY_FIRE },
  { SDL_SCANCODE_RETURN, BL_KEY_FIRE },
  { SDL_SCANCODE_KP_ENTER, BL_KEY_FIRE },
  { SDL_SCANCODE_X, BL_KEY_FIRE2 },
  { SDL_SCANCODE_LALT, BL_KEY_FIRE2 },
  { SDL_SCANCODE_RALT, BL_KEY_FIRE2 },
  { SDL_SCANCODE_P, BL_KEY_PAUSE },
  { SDL_SCANCODE_K, .command = BL_COMMAND_SWITCH_INERTIA },
  { SDL_SCANCODE_M, .command = BL_COMMAND_NEXT_LEVEL },
  { SDL_SCANCODE_ESCAPE, .command = BL_COMMAND_QUIT },
};

typedef struct
{
  BlKeys keys;
  uint16_t commands;
  bool is_closed;
} Input;

/* A key that was pressed and let go since the last call counts as held. */
static Input
read_input (void)
{
  Input input = { 0 };

  for (SDL_Event event; SDL_PollEvent (&event);)
    {
      input.is_closed |= event.type == SDL_QUIT;
      for (size_t i = 0; i < SDL_arraysize (bindings); i++)
        if (event.type == SDL_KEYDOWN && !event.key.repeat && event.key.keysym.scancode == bindings[i].code)
          {
            input.keys |= bindings[i].key;
            input.commands |= bindings[i].command;
          }
    }
  for (size_t i = 0; i < SDL_arraysize (bindings); i++)
    if (SDL_GetKeyboardState (NULL)[bindings[i].code])
      input.keys |= bindings[i].key;
  return input;
}

static SDL_Surface *
scan_out (BlSoftPlayer *player)
{
  static BlColour screen[BL_SOFT_SCREEN_PIXELS];
  const BlPackHeader *header = player->pack.header;

  bl_soft_player_scan_out (player, screen);
  return SDL_CreateRGBSurfaceWithFormatFrom (screen, header->screen_width, header->screen_height, 32,
                                             (int) (header->screen_width * sizeof *screen),
                                             SDL_PIXELFORMAT_RGB888);
}

static void
show_picture (BlSoftPlayer *player, SDL_Renderer *renderer)
{
  SDL_Surface *picture = scan_out (player);
  SDL_Texture *texture = SDL_CreateTextureFromSurface (renderer, picture);

  SDL_RenderSetLogicalSize (renderer, player->pack.header->screen_width, player->pack.header->screen_height);
  SDL_RenderClear (renderer);
  SDL_RenderCopy (renderer, texture, NULL, NULL);
  SDL_RenderPresent (renderer);
  SDL_DestroyTexture (texture);
  SDL_FreeSurface (picture);
}

static SDL_Renderer *
open_window (const BlPackHeader *header, const char *title)
{
  SDL_Window *window = SDL_CreateWindow (title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                         FIRST_SCALE * header->screen_width,
                                         FIRST_SCALE * header->screen_height, SDL_WINDOW_RESIZABLE);
  SDL_Renderer *renderer = window == NULL ? NULL : SDL_CreateRenderer (window, -1, 0);

  if (renderer == NULL)
    bl_tool_fail ("cannot open a window", SDL_GetError ());
  /* SDL falls back on this driver, and the game would run unseen for ever. */
  if (SDL_getenv ("SDL_VIDEODRIVER") == NULL && SDL_strcmp (SDL_GetCurrentVideoDriver (), "offscreen") == 0)
    bl_tool_fail ("cannot open a window", "there is no display; --script FILE plays without one");
  SDL_RenderSetIntegerScale (renderer, SDL_TRUE);
  return renderer;
}

/* Returns 0 if there is none. */
static SDL_AudioDeviceID
open_speaker (void)
{
  SDL_AudioSpec format = { BL_HOST_SOUND_RATE, AUDIO_S16SYS, CHANNELS, .samples = DEVICE_FRAMES };
  SDL_AudioDeviceID speaker =
      SDL_InitSubSystem (SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice (NULL, SDL_FALSE, &format, NULL, 0) : 0;

  if (speaker == 0)
    fprintf (stderr, "The game plays without sound: %s\n", SDL_GetError ());
  SDL_PauseAudioDevice (speaker, SDL_FALSE);
  return speaker;
}

static void
feed_speaker (BlSoftPlayer *player, SDL_AudioDeviceID speaker)
{
  static int16_t samples[QUEUED_FRAMES][CHANNELS];
  uint32_t queued = SDL_GetQueuedAudioSize (speaker) / sizeof *samples;

  if (speaker == 0 || queued >= QUEUED_FRAMES)
    return;
  bl_soft_player_mix (player, (int16_t *) samples, QUEUED_FRAMES - queued);
  SDL_QueueAudio (speaker, samples, (QUEUED_FRAMES - queued) * sizeof *samples);
}

void
bl_host_play_in_window (BlSoftPlayer *player, const char *title)
{
  /* Ctrl+C must end a game that is stuck in a loop. */
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  bl_soft_player_advance (player, 0, 0);

  SDL_Renderer *renderer = open_window (player->pack.header, title);
  SDL_AudioDeviceID speaker = open_speaker ();
  Uint64 second = SDL_GetPerformanceFrequency ();
  Uint64 period = second / player->hardware->frames_per_second;
  Uint64 due = SDL_GetPerformanceCounter ();

  for (Input input = read_input ();
       !input.is_closed && bl_soft_player_advance (player, input.keys, input.commands); input = read_input ())
    {
      due += period;
      feed_speaker (player, speaker);
      if (SDL_GetPerformanceCounter () > due + MOST_LATE_PICTURES * period)
        due = SDL_GetPerformanceCounter () + period;
      if (SDL_GetPerformanceCounter () < due)
        show_picture (player, renderer);

      Uint64 now = SDL_GetPerformanceCounter ();

      if (now < due)
        SDL_Delay ((due - now) * 1000 / second);
    }
  SDL_Quit ();
}

void
bl_host_save_picture (BlSoftPlayer *player, const char *path)
{
  SDL_Surface *picture = scan_out (player);

  if (SDL_SaveBMP (picture, path) != 0)
    bl_tool_fail (path, SDL_GetError ());
  SDL_FreeSurface (picture);
}
