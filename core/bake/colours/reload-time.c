/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The figures are moves of the copper, for the widest screen. The tests hold them against the chip model. */
#include "core/bake/colours/reload-time.h"

#include "core/bake/bands/band-lines.h"
#include "core/engine/amiga/bitmaps/ring.h"
#include "core/engine/amiga/colours/aga-palette.h"
#include "core/engine/pack/pack-colour-reloads.h"

/* From one line's last pixel to the next one's first, with up to four bitplanes. The others take some. */
#define MOVES_BETWEEN_LINES 15
#define OCS_MOVES_LOST_TO_DEPTH 1
#define AGA_MOVES_LOST_TO_DEPTH 4

/* These leave time for the modulos and the waits that must come before a line's fetch ends. */
#define MOVES_WITHIN_LINE 12

/* OCS waits so long before it sets register 0, unless pointers came first. A wait that is over takes two. */
#define MOVES_OF_BORDER_WAIT 5
#define MOVES_OF_PAST_WAIT 2

static gboolean
is_aga (const BlReloadTime *time)
{
  return time->plan->hardware->chipset == BL_CHIPSET_AGA;
}

static int
count_ring_rows (const BlDisplayPlan *plan)
{
  return (plan->view_height + BL_TILE_SIZE - 1) / BL_TILE_SIZE + BL_RING_EXTRA_TILES;
}

static gboolean
can_wrap (const BlDisplayPlan *plan, int playfield)
{
  return plan->playfields[playfield].height - plan->view_height >= BL_TILE_SIZE;
}

/* AGA starts on its pointers early, and more so with the widest fetch. */
static int
count_wrap_moves (const BlReloadTime *time)
{
  if (!is_aga (time))
    return 2 * time->depth;
  return time->plan->fetch_words == 4 ? 1 : 5;
}

/* A line has a delay and the modulos. A jump that no modulo reaches also sets half of each pointer. */
static int
count_strip_moves (const BlReloadTime *time, const BlPlannedPlayfield *playfield)
{
  return (time->plan->display == BL_DISPLAY_DUAL_PLAYFIELD ? 2 : 3)
         + (bl_banded_playfield_may_jump (playfield, time->plan) ? time->depth : 0);
}

/* Returns the most moves that scrolling takes above a line. */
static int
count_scroll_moves (const BlReloadTime *time, int playfield, gboolean may_wrap_here)
{
  if (time->plan->playfields[playfield].bands.count > 0)
    return count_strip_moves (time, &time->plan->playfields[playfield]);
  return may_wrap_here && can_wrap (time->plan, playfield) ? count_wrap_moves (time) : 0;
}

static int
add_border_wait (const BlReloadTime *time, int scroll_moves)
{
  const BlDisplayPlan *plan = time->plan;
  gboolean has_bands =
      plan->playfields[0].bands.count > 0 || plan->playfields[plan->playfield_count - 1].bands.count > 0;

  if (is_aga (time) || !time->sets_border)
    return scroll_moves;
  return MAX (scroll_moves + (has_bands ? MOVES_OF_PAST_WAIT : 0), MOVES_OF_BORDER_WAIT);
}

static gboolean
wraps_at (const BlReloadTime *time, int y)
{
  return y % (count_ring_rows (time->plan) * BL_TILE_SIZE) == time->wrap_row * BL_TILE_SIZE;
}

static int
choose_wrap_row (const BlColourLines *lines, const BlColourUse *use, int playfield)
{
  const BlDisplayPlan *plan = lines->flat->plan;
  int rows = count_ring_rows (plan);
  int starts[BL_RING_MAX_ROWS] = { 0 };
  int best = rows - 1;

  for (int colour = 0; colour < BL_SOURCE_COLOURS; colour++)
    for (guint i = lines->first[colour]; use->pixels[colour] > 0 && i < lines->first[colour + 1]; i++)
      {
        int top = g_array_index (lines->spans, BlLineSpan, i).top;

        starts[top / BL_TILE_SIZE % rows] += top > 0 && top % BL_TILE_SIZE == 0;
      }
  for (int row = 0; can_wrap (plan, playfield) && row < rows; row++)
    if (starts[row] < starts[best])
      best = row;
  return best;
}

void
bl_reload_time_init (BlReloadTime *time, const BlColourLines *lines, const BlColourUse *use, int playfield,
                     int depth)
{
  const BlDisplayPlan *plan = lines->flat->plan;
  int height = plan->playfields[playfield].height;

  *time = (BlReloadTime){ plan, playfield, depth, choose_wrap_row (lines, use, playfield),
                          .other_moves = g_new0 (guint8, height) };
  if (plan->display == BL_DISPLAY_DUAL_PLAYFIELD)
    memset (time->other_moves, count_scroll_moves (time, 1 - playfield, TRUE), height);
}

void
bl_reload_time_clear (BlReloadTime *time)
{
  g_clear_pointer (&time->other_moves, g_free);
}

/* AGA selects each bank twice, for the two halves of its colours. */
static int
count_bank_moves (const BlReloadTime *time)
{
  return 2 * MAX ((1 << time->depth) / BL_AMIGA_COLOURS, 1);
}

static int
reloads_to_moves (const BlReloadTime *time, int reloads)
{
  return is_aga (time) && reloads > 0 ? 2 * reloads + count_bank_moves (time) : reloads;
}

static int
moves_to_reloads (const BlReloadTime *time, int moves)
{
  return MAX (is_aga (time) ? (moves - count_bank_moves (time)) / 2 : moves, 0);
}

static int
find_scroll (const BlPlannedPlayfield *playfield, gint64 camera_y)
{
  return (int) (camera_y * playfield->parallax_y / BL_PARALLAX_ONE);
}

/* Returns the lines of `own` that can be on the same line of the screen as the line `y` of `other`. */
static BlLineSpan
find_lines_beside (const BlDisplayPlan *plan, const BlPlannedPlayfield *own, const BlPlannedPlayfield *other,
                   int y)
{
  gint64 cameras[] = { 0, plan->camera_max_y };
  int rounding = own->parallax_y != other->parallax_y && plan->camera_max_y > 0;
  int offsets[2];

  if (other->parallax_y > 0)
    {
      cameras[0] =
          CLAMP ((gint64) (y - plan->view_height) * BL_PARALLAX_ONE / other->parallax_y, 0, cameras[1]);
      cameras[1] = MIN ((gint64) (y + 1) * BL_PARALLAX_ONE / other->parallax_y, cameras[1]);
    }
  for (int i = 0; i < 2; i++)
    offsets[i] = find_scroll (own, cameras[i]) - find_scroll (other, cameras[i]);
  return (BlLineSpan){ MAX (y + MIN (offsets[0], offsets[1]) - rounding, 0),
                       MIN (y + MAX (offsets[0], offsets[1]) + rounding + 1, own->height) };
}

void
bl_reload_time_allow_for (BlReloadTime *time, const BlReloadTime *other, const GArray *reloads)
{
  const BlPlannedPlayfield *own = &time->plan->playfields[time->playfield];
  const BlPlannedPlayfield *theirs = &time->plan->playfields[other->playfield];
  int everywhere = count_scroll_moves (other, other->playfield, FALSE);
  guint next = 0;

  memset (time->other_moves, everywhere, own->height);
  for (int y = 0; y < theirs->height; y++)
    {
      int count = 0;

      for (; next < reloads->len && g_array_index (reloads, BlPackColourReload, next).time <= 2 * y; next++)
        count += g_array_index (reloads, BlPackColourReload, next).time == 2 * y;

      int moves = count_scroll_moves (other, other->playfield, wraps_at (other, y));

      if (count > 0)
        moves = add_border_wait (other, moves) + reloads_to_moves (other, count);

      BlLineSpan beside =
          moves > everywhere ? find_lines_beside (time->plan, own, theirs, y) : (BlLineSpan){ 0 };

      for (int line = beside.top; line < beside.end; line++)
        time->other_moves[line] = MAX (time->other_moves[line], moves);
    }
}

void
bl_reload_time_allow_for_backdrop (BlReloadTime *time, BlSpriteLayout layout)
{
  for (int is_near = 0; is_near < 2; is_near++)
    {
      BlSpriteLayout tried = layout;

      tried.wraps = layout.wraps && is_near;
      do
        time->backdrop_moves[is_near] = tried.colour_moves++;
      while (tried.colour_moves <= MOVES_BETWEEN_LINES && bl_sprite_layout_cost (&tried) > 0);
    }
}

/* A backdrop's sprites take some lines to catch up after a wrap. */
static gboolean
is_near_wrap (const BlReloadTime *time, int y)
{
  int row_top = y - y % BL_TILE_SIZE;

  return can_wrap (time->plan, time->playfield)
         && (wraps_at (time, row_top) || wraps_at (time, row_top + BL_TILE_SIZE));
}

int
bl_reload_time_between_lines (const BlReloadTime *time, int y)
{
  const BlDisplayPlan *plan = time->plan;
  int planes = time->depth * (plan->display == BL_DISPLAY_DUAL_PLAYFIELD ? 2 : 1);
  int moves = MOVES_BETWEEN_LINES + (BL_PAL_WIDTH - plan->settings.screen_width) / (2 * BL_TILE_SIZE) * 2;
  int scrolling = count_scroll_moves (time, time->playfield, wraps_at (time, y)) + time->other_moves[y];

  if (planes > 4)
    moves -= is_aga (time) ? AGA_MOVES_LOST_TO_DEPTH : OCS_MOVES_LOST_TO_DEPTH;
  moves -= add_border_wait (time, scrolling);
  if (plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    moves = MIN (moves, time->backdrop_moves[is_near_wrap (time, y)]);
  return moves_to_reloads (time,
                           moves - plan->level->gradient_count * (is_aga (time) ? BL_AGA_MOVES_A_COLOUR : 1));
}

int
bl_reload_time_within_line (const BlReloadTime *time)
{
  if (time->plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    return 0;
  return moves_to_reloads (time, MOVES_WITHIN_LINE / time->plan->playfield_count);
}
