/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A routine starts with the first columns in place. It moves each on to its next place, and at last back to
 * its first. It always returns on the next line, so the list that calls it knows where the beam is.
 *
 * Times are colour clocks from the start of a line, at which the copper reads an instruction's first word. */
#include "core/bake/sprite-backdrop/line-routine.h"

#include "core/engine/amiga/copper.h"
#include "core/engine/amiga/display-window.h"
#include "core/engine/pack/pack-sprite-backdrop.h"

#define MOVE_CLOCKS 4
#define JUMP_CLOCKS 8 /* also of a skip, and of a wait that is over already */

/* A move can take a sprite from a place that is twice its time, and bring it to one so much further on. */
#define BRINGING_PIXELS 6

/* The copper cannot use every cycle at the end of a line, and its own lines are therefore this long. */
#define LINE_CLOCKS 226

/* A jump from here on ends on the next line. A wait that is read after the other may miss its line. */
#define EARLIEST_RETURN 0xd8
#define LATEST_WAIT 0xd8
#define LAST_PLACE (BL_COPPER_END_OF_LINE - 1)

/* Lateness that has not gone after so many lines never will. */
#define LINES_TO_CATCH_UP 8

#define MOST_MOVES 64 /* more than a line has time for */
#define MOST_IDLE_MOVES 8
#define WAIT_ON_ANY_LINE 0x80fe

typedef struct
{
  int target;
  int value;
  int earliest;
  int latest;
  int wait; /* for this time first, or 0 */
} Move;

typedef struct
{
  const BlSpriteLayout *layout;
  BlWindowRegisters window;
  Move moves[MOST_MOVES + MOST_IDLE_MOVES];
  int count;
} Routine;

/* Returns the place on the line of a column, counted from the first in view, for the later of two phases. */
static int
find_x (const BlSpriteLayout *layout, int phase, int index)
{
  int columns = bl_sprite_layout_columns (layout);
  int column = phase / layout->column_width + index;

  return bl_backdrop_sprite_x ((gint16) bl_display_window_left (layout->screen_width), (gint16) (phase + 1))
         + column / columns * layout->width + column % columns * layout->column_width;
}

/* Returns FALSE if there are far too many. */
static gboolean
list_moves (Routine *routine, int phase)
{
  const BlSpriteLayout *layout = routine->layout;
  int columns = bl_sprite_layout_columns (layout);
  int right = bl_display_window_left (layout->screen_width) + layout->screen_width - 1;

  for (int index = 0, x; (x = find_x (layout, phase, index)) < right; index++)
    {
      gboolean goes_back = x + layout->width >= right;
      int next = goes_back ? find_x (layout, phase, index % columns) : x + layout->width;

      for (int i = 0; next != x && i < layout->column_channels; i++)
        {
          if (routine->count == MOST_MOVES)
            return FALSE;
          routine->moves[routine->count++] = (Move){
            BL_SPR0POS + (index % columns * layout->column_channels + i) * BL_SPRITE_REGISTER_BYTES,
            next / 2,
            (x / 2 + 1) & ~1,
            ((next - BRINGING_PIXELS) / 2 + (goes_back ? LINE_CLOCKS : 0)) & ~1,
          };
        }
    }
  return TRUE;
}

/* Returns the time after so many of the copper's own clocks. Bitplanes after the fourth take some of them. */
static int
advance (const Routine *routine, int time, int clocks)
{
  static const int planes[] = { 8, 6, 7, 5 };
  int unit = BL_FETCH_CLOCKS * routine->layout->fetch_words;

  for (; clocks > 0; time += 2)
    {
      int place = time - routine->window.ddfstrt;

      if (place < 0 || time >= routine->window.ddfstop + BL_FETCH_CLOCKS || place % unit >= BL_FETCH_CLOCKS
          || planes[place % unit / 2] > routine->layout->depth)
        clocks -= 2;
    }
  return time;
}

/* Returns when to go on with the move `first`: late enough to need no more waits, if the moves allow that. */
static int
choose_wait (const Routine *routine, int first)
{
  int wanted = 0;
  int latest = G_MAXINT;
  /* The bitplanes can hold the moves up, at worst for half of the time. */
  int slowness = routine->layout->depth > 4 ? 2 : 1;

  for (int i = first; i < routine->count; i++)
    {
      wanted = MAX (wanted, routine->moves[i].earliest - (i - first) * MOVE_CLOCKS);
      latest = MIN (latest, routine->moves[i].latest - (i - first + 2) * slowness * MOVE_CLOCKS);
    }
  return MAX (MIN (wanted, latest), routine->moves[first].earliest);
}

/* Adds a move that may need a wait, which is then until `wanted`. Returns the time after
 * it. Near the end of the line a wait could come too late and last for all of the next, so idle moves fill
 * in.
 */
static int
add_move (Routine *routine, Move move, int time, int wanted)
{
  int wait = time < move.earliest && time < LATEST_WAIT - 3 * MOVE_CLOCKS ? MIN (wanted, LAST_PLACE) : 0;

  if (wait != 0)
    time = MAX (advance (routine, time, JUMP_CLOCKS), wait);
  for (; time < move.earliest; time = advance (routine, time, MOVE_CLOCKS), wait = 0)
    routine->moves[routine->count++] = (Move){ BL_COPPER_NOP, .latest = G_MAXINT, .wait = wait };
  move.wait = wait;
  routine->moves[routine->count++] = move;
  return advance (routine, time, MOVE_CLOCKS);
}

/* Adds the waits, and the return. Both suit a routine that is called in good time. */
static void
pace_moves (Routine *routine)
{
  Routine listed = *routine;
  int time = 0;

  routine->count = 0;
  for (int i = 0; i < listed.count; i++)
    time = add_move (routine, listed.moves[i], time,
                     time < listed.moves[i].earliest ? choose_wait (&listed, i) : 0);
  add_move (routine, (Move){ BL_COPJMP1, 0, EARLIEST_RETURN, G_MAXINT }, time, EARLIEST_RETURN);
}

static gboolean
routine_init (Routine *routine, const BlSpriteLayout *layout, int phase)
{
  routine->layout = layout;
  routine->window = bl_display_window_registers (layout->screen_width, BL_PAL_HEIGHT, layout->fetch_words);
  routine->count = 0;
  if (!list_moves (routine, phase))
    return FALSE;
  pace_moves (routine);
  return TRUE;
}

GArray *
bl_line_routine_new (const BlSpriteLayout *layout, int phase)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (guint16));
  Routine routine;

  routine_init (&routine, layout, phase);
  for (const Move *move = routine.moves; move < routine.moves + routine.count; move++)
    {
      if (move->wait != 0)
        g_array_append_vals (words, (guint16[]){ move->wait | 1, WAIT_ON_ANY_LINE }, 2);
      g_array_append_vals (words, (guint16[]){ move->target, move->value }, 2);
    }
  return words;
}

/* Runs the routine from `time`, which becomes that of its return. Returns whether all was in time. */
static gboolean
run_routine (const Routine *routine, int *time)
{
  for (const Move *move = routine->moves; move < routine->moves + routine->count; move++)
    {
      if (move->wait != 0 && *time > LATEST_WAIT)
        return FALSE;
      if (move->wait != 0)
        *time = MAX (advance (routine, *time, JUMP_CLOCKS), move->wait);
      *time = advance (routine, *time, MOVE_CLOCKS);
      if (*time - MOVE_CLOCKS > move->latest)
        return FALSE;
    }
  *time += JUMP_CLOCKS - MOVE_CLOCKS - LINE_CLOCKS;
  return TRUE;
}

/* Runs the most that core/engine/amiga/sprites/sprite-backdrop.c puts between two lines, and then the
 * routine. */
static gboolean
run_line (const Routine *routine, int *time, gboolean wraps, gboolean loops)
{
  const BlSpriteLayout *layout = routine->layout;
  gboolean is_aga = layout->fetch_words > 1;

  if (loops)
    *time += JUMP_CLOCKS + MOVE_CLOCKS;
  if (wraps)
    {
      *time += (is_aga ? 1 : 2) * layout->depth * MOVE_CLOCKS;
      if (*time > routine->window.ddfstrt)
        return FALSE;
    }
  else if (layout->colour_moves > 0 && !is_aga)
    *time = MAX (*time + JUMP_CLOCKS, BL_COPPER_BLANKING - 1);
  *time = advance (routine, *time, layout->colour_moves * MOVE_CLOCKS);
  if (2 * (*time - MOVE_CLOCKS) + BRINGING_PIXELS > bl_display_window_left (layout->screen_width))
    return FALSE;
  *time = advance (routine, *time, (is_aga ? 4 : 2) * MOVE_CLOCKS + (loops ? 2 : 1) * JUMP_CLOCKS);

  /* A band of text may follow any line, and must stop the bitplanes before their next fetch. */
  return run_routine (routine, time)
         && *time + JUMP_CLOCKS + (is_aga ? 4 : 2) * MOVE_CLOCKS <= routine->window.ddfstrt;
}

/* The lines on either side of a wrap, and the last, are called outside any loop. */
static gboolean
is_in_time (const Routine *routine)
{
  int time = 0;

  for (int line = -LINES_TO_CATCH_UP; line <= LINES_TO_CATCH_UP; line++)
    {
      gboolean wraps = routine->layout->wraps && line == 0;

      if (!run_line (routine, &time, wraps, !wraps && line % 2 == 0))
        return FALSE;
    }
  return TRUE;
}

int
bl_sprite_layout_cost (const BlSpriteLayout *layout)
{
  int channels = bl_sprite_layout_columns (layout) * layout->column_channels;
  int most = 0;

  for (int phase = 0; phase < layout->width; phase += 2)
    {
      Routine routine;
      int instructions = 0;

      if (!routine_init (&routine, layout, phase) || channels > bl_amiga_sprite_channels (routine.window)
          || !is_in_time (&routine))
        return 0;
      for (int i = 0; i < routine.count; i++)
        instructions += 1 + (routine.moves[i].wait != 0);
      most = MAX (most, instructions);
    }
  return 2 * (most + channels);
}
