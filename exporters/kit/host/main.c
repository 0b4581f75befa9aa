/* SPDX-License-Identifier: MIT-0 */
/* A kit's game as a program for the host, where a debugger and the sanitizers work on it. */
#include "core/engine/game/hooks.h"
#include "exporters/kit/host/script-reader.h"
#include "exporters/kit/host/storage.h"
#include "exporters/kit/host/window.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USAGE                                                                                                \
  "Usage: %s [--script FILE] [--picture FILE.bmp]\n"                                                         \
  "  --script    plays those keys with no window, and prints the report line\n"                              \
  "  --picture   saves the last picture\n"

/* embedded-files.S has these. */
extern const BlGameFile bl_host_game_file;
extern const char bl_host_game_name[];

static bool has_reported;

/* The sanitizers call these two. An abort stops a debugger at the fault. A game has no heap to leak, and the
 * search for leaks fails under a debugger. */
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options (void);
const char *__ubsan_default_options (void);

const char *
__asan_default_options (void)
{
  return "abort_on_error=1:detect_leaks=0:handle_sigill=1";
}

const char *
__ubsan_default_options (void)
{
  return "abort_on_error=1:print_stacktrace=1";
}
// NOLINTEND(bugprone-reserved-identifier)

void
bl_hook_log (const char *line)
{
  puts (line);
  fflush (stdout);
}

static void
report (const char *line)
{
  bl_hook_log (line);
  has_reported = true;
}

static void *
allocate (size_t bytes)
{
  void *memory = calloc (bytes, 1);

  if (memory == NULL)
    bl_tool_fail (bl_host_game_name, "there is no memory for it");
  return memory;
}

/* Returns a copy of the game file that has the script in place of any that it was exported with. */
static BlGameFile *
add_script (const BlGameFile *file, const char *path)
{
  BlToolFile script = bl_host_read_script (path);
  uint32_t offset = file->size + -file->size % BL_GAME_FILE_ALIGNMENT;
  BlGameFile *copy = memcpy (allocate (offset + script.bytes), file, file->size);

  memcpy ((uint8_t *) copy + offset, script.data, script.bytes);
  copy->script = (BlGamePart){ offset, script.bytes };
  copy->size = offset + script.bytes;
  free (script.data);
  return copy;
}

static void
play (const BlGameFile *file, bool has_window, const char *picture_path)
{
  static const BlSoftSystem system = { .report = report, .storage = &bl_host_storage };
  uint32_t bytes = bl_soft_player_measure (file, file->size);

  if (bytes == 0)
    bl_tool_fail (bl_host_game_name, "the levels are damaged, or this host is not little-endian");

  void *memory = allocate (bytes);
  BlSoftPlayer *player = bl_soft_player_start (memory, file, &system);

  if (has_window)
    bl_host_play_in_window (player, bl_host_game_name);
  else
    while (bl_soft_player_advance (player, 0, 0) && !has_reported)
      continue;
  bl_soft_player_save (player);
  if (picture_path != NULL)
    bl_host_save_picture (player, picture_path);
  free (memory);
}

int
main (int count, char **arguments)
{
  static const struct option options[] = {
    { "script", required_argument, NULL, 's' },
    { "picture", required_argument, NULL, 'p' },
    { "help", no_argument, NULL, 'h' },
    { 0 },
  };
  const char *script_path = NULL;
  const char *picture_path = NULL;
  int option;

  while ((option = getopt_long (count, arguments, "", options, NULL)) == 's' || option == 'p')
    *(option == 's' ? &script_path : &picture_path) = optarg;
  if (option != -1 || optind != count)
    {
      fprintf (option == 'h' ? stdout : stderr, USAGE, arguments[0]);
      return option == 'h' ? EXIT_SUCCESS : EXIT_FAILURE;
    }

  BlGameFile *scripted = script_path == NULL ? NULL : add_script (&bl_host_game_file, script_path);

  play (scripted != NULL ? scripted : &bl_host_game_file, scripted == NULL, picture_path);
  free (scripted);
  return EXIT_SUCCESS;
}
