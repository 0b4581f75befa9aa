/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/host/script-reader.h"

#include "core/engine/game/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MOST_DIGITS 8

typedef struct
{
  const char *path;
  int line;
  bool has_begun;
  uint16_t flags;
  BlToolFile steps;
} Reader;

static _Noreturn void
refuse (const Reader *reader, const char *word, const char *problem)
{
  fprintf (stderr, "%s:%d: \"%s\" %s\n", reader->path, reader->line, word, problem);
  exit (EXIT_FAILURE);
}

static void
add_step (Reader *reader, uint16_t frames, uint16_t keys)
{
  const uint16_t step[] = { frames, keys };
  uint8_t *larger = realloc (reader->steps.data, reader->steps.bytes + sizeof step);

  if (larger == NULL)
    bl_tool_fail (reader->path, "there is no memory for it");
  memcpy (larger + reader->steps.bytes, step, sizeof step);
  reader->steps = (BlToolFile){ larger, reader->steps.bytes + sizeof step };
}

static BlKeys
read_key (const Reader *reader, const char *word)
{
  static const char *const names[] = { "left", "right", "up", "down", "fire", "fire2", "pause" };

  for (size_t bit = 0; bit < sizeof names / sizeof *names; bit++)
    if (strcasecmp (word, names[bit]) == 0)
      return 1 << bit;
  refuse (reader, word, "is not a key; the keys are left, right, up, down, fire, fire2 and pause");
}

static void
read_line (Reader *reader, char *line)
{
  line[strcspn (line, "#")] = '\0';

  const char *word = strtok (line, BLANKS);
  bool is_first = !reader->has_begun;
  BlKeys keys = 0;

  if (word == NULL)
    return;
  reader->has_begun = true;
  if (strcasecmp (word, "rate") == 0)
    {
      const char *rate = strtok (NULL, BLANKS);

      if (!is_first || rate == NULL || strcmp (rate, "50") != 0 || strtok (NULL, BLANKS) != NULL)
        refuse (reader, word, "can only be in a first line that reads \"rate 50\"");
      reader->flags = BL_REPLAY_COUNTS_STEPS;
      return;
    }
  if (word[strspn (word, "0123456789")] != '\0' || strlen (word) > MOST_DIGITS)
    refuse (reader, word, "is not a number of frames; a line reads like \"90 right down\"");

  unsigned long frames = strtoul (word, NULL, 10);

  while ((word = strtok (NULL, BLANKS)) != NULL)
    keys |= read_key (reader, word);
  for (; frames > UINT16_MAX; frames -= UINT16_MAX)
    add_step (reader, UINT16_MAX, keys);
  if (frames > 0)
    add_step (reader, frames, keys);
}

BlToolFile
bl_host_read_script (const char *path)
{
  BlToolFile text = bl_tool_read (path);
  Reader reader = { path, 1 };
  char *rest = (char *) text.data;

  if (strlen (rest) != text.bytes)
    bl_tool_fail (path, "this is not a script in plain text");
  if (strncmp (rest, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    rest += strlen (BYTE_ORDER_MARK);
  for (; rest != NULL; reader.line++)
    {
      bool has_two_ends = strncmp (rest + strcspn (rest, "\r\n"), "\r\n", 2) == 0;

      read_line (&reader, strsep (&rest, "\r\n"));
      if (has_two_ends)
        rest++;
    }
  add_step (&reader, 0, reader.flags);
  free (text.data);
  return reader.steps;
}
