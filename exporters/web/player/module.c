/* SPDX-License-Identifier: MIT-0 */
/* The WebAssembly module: the soft player, behind the functions that player.js calls. */
#include "core/engine/soft/soft-player.h"

/* Only the page calls the exported functions, so no header declares them. */
#pragma clang diagnostic ignored "-Wmissing-prototypes"

#define EXPORT(name) __attribute__ ((export_name (#name)))
#define IMPORT(name) __attribute__ ((import_module ("page"), import_name (#name)))

#define PAGE_BYTES 65536
#define OPAQUE 0xff000000u

/* No machine has fewer pictures a second than the game has steps. */
#define MOST_SOUND_FRAMES (BL_HOST_SOUND_RATE / BL_STEPS_A_SECOND)

IMPORT (report) void bl_page_report (const char *line);
IMPORT (readSave) uint16_t bl_page_read_save (const char *name, void *bytes, uint16_t capacity);
IMPORT (writeSave) bool bl_page_write_save (const char *name, const void *bytes, uint16_t count);

static const BlStorage storage = { bl_page_read_save, bl_page_write_save };
static const BlSoftSystem page = { .report = bl_page_report, .storage = &storage };
static void *file;
static uint32_t file_size;
static void *player_memory;
static BlSoftPlayer *player;

/* Returns NULL if the browser has no more. */
static void *
allocate (uint32_t bytes)
{
  size_t first_page = __builtin_wasm_memory_grow (0, bytes / PAGE_BYTES + 1);

  // NOLINTNEXTLINE(performance-no-int-to-ptr): the memory is one array, which starts at address 0.
  return first_page == SIZE_MAX ? NULL : (void *) (first_page * PAGE_BYTES);
}

/* Returns where the page is to put the game file. */
EXPORT (reserve)
void *
bl_web_reserve (uint32_t bytes)
{
  file_size = bytes;
  return file = allocate (bytes);
}

/* Starts the game, or starts it again. Returns its pictures a second, or 0 if it cannot be played. */
EXPORT (start)
int
bl_web_start (void)
{
  uint32_t bytes = file == NULL ? 0 : bl_soft_player_measure (file, file_size);

  if (bytes != 0 && player_memory == NULL)
    player_memory = allocate (bytes);
  if (player_memory == NULL)
    return 0;
  player = bl_soft_player_start (player_memory, file, &page);
  return player->hardware->frames_per_second;
}

EXPORT (hasScript)
bool
bl_web_has_script (void)
{
  return player->session.script != NULL;
}

EXPORT (advance)
void
bl_web_advance (BlKeys keys, uint16_t commands)
{
  bl_soft_player_advance (player, keys, commands);
}

EXPORT (save)
void
bl_web_save (void)
{
  if (player != NULL)
    bl_soft_player_save (player);
}

EXPORT (width)
int
bl_web_width (void)
{
  return player->pack.header->screen_width;
}

EXPORT (height)
int
bl_web_height (void)
{
  return player->pack.header->screen_height;
}

/* Returns the picture as a canvas takes it: bytes of red, green, blue and alpha. */
EXPORT (scanOut)
const uint32_t *
bl_web_scan_out (void)
{
  static uint32_t screen[BL_SOFT_SCREEN_PIXELS];

  bl_soft_player_scan_out (player, screen);
  for (int i = 0, count = bl_web_width () * bl_web_height (); i < count; i++)
    screen[i] = OPAQUE | BL_COLOUR (BL_BLUE (screen[i]), BL_GREEN (screen[i]), BL_RED (screen[i]));
  return screen;
}

/* Returns the next picture's worth of sound. */
EXPORT (mix)
const int16_t *
bl_web_mix (void)
{
  static int16_t samples[2 * MOST_SOUND_FRAMES];

  bl_soft_player_mix (player, samples, BL_HOST_SOUND_RATE / player->hardware->frames_per_second);
  return samples;
}
