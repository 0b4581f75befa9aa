/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/register-sharing.h"

#include "core/bake/colours/colour-reloads.h"

/* Among registers, one that needs a reload between two lines counts as so many more reloads. */
#define HURRY_COST 4

/* Lines of one group without a gap. */
typedef struct
{
  BlLineSpan lines;
  int leader;
  guint span; /* any of those that it is made of */
} Run;

/* Runs that must have one register. */
typedef struct
{
  GArray *runs;
  guint root;
  int length;
} Tenant;

/* A register must get its next colour above the line `latest`, and not before `earliest`. */
typedef struct
{
  int earliest;
  int latest;
  int target;
  BlColour above;
  BlColour below;
} Handover;

typedef enum
{
  LONGEST_FIRST, /* which packs colours with gaps best */
  FROM_THE_TOP,  /* which is best for those without */
  IN_PARTS,      /* the same, but a colour can have another register where it has other tiles */
} Method;

typedef struct
{
  BlRegisterSharing *sharing;
  const BlColourGroups *groups;
  guint *ties;
  int own_registers[BL_SOURCE_COLOURS]; /* or -1 */
  GArray *timelines[BL_MAX_COLOURS];    /* Run, for each register that is shared */
} Attempt;

static int
get_height (const BlRegisterSharing *sharing)
{
  return sharing->rules->lines->flat->playfield->height;
}

void
bl_register_sharing_init (BlRegisterSharing *sharing, const BlSharingRules *rules)
{
  *sharing = (BlRegisterSharing){ rules, g_array_new (FALSE, FALSE, sizeof (Run)) };
  sharing->registers = g_new0 (guint8, rules->lines->spans->len);
  sharing->reloads = g_array_new (FALSE, FALSE, sizeof (BlPackColourReload));
  sharing->crowded_above = g_new0 (int, get_height (sharing) + 1);
}

void
bl_register_sharing_clear (BlRegisterSharing *sharing)
{
  g_clear_pointer (&sharing->runs, g_array_unref);
  g_clear_pointer (&sharing->registers, g_free);
  g_clear_pointer (&sharing->reloads, g_array_unref);
  g_clear_pointer (&sharing->crowded_above, g_free);
}

static int
compare_runs (gconstpointer first, gconstpointer second)
{
  const Run *a = first;
  const Run *b = second;

  return a->leader != b->leader ? a->leader - b->leader : a->lines.top - b->lines.top;
}

/* Joins the spans of each group into runs, and ties those that meet. */
static void
list_runs (const Attempt *attempt)
{
  BlRegisterSharing *sharing = attempt->sharing;
  const BlColourLines *lines = sharing->rules->lines;
  guint count = 0;

  g_array_set_size (sharing->runs, 0);
  for (int colour = 0; colour < BL_SOURCE_COLOURS; colour++)
    for (guint i = lines->first[colour];
         attempt->groups->leaders[colour] >= 0 && i < lines->first[colour + 1]; i++)
      {
        Run run = { g_array_index (lines->spans, BlLineSpan, i), attempt->groups->leaders[colour], i };

        if (attempt->own_registers[run.leader] >= 0)
          run.lines = (BlLineSpan){ 0, get_height (sharing) };
        g_array_append_val (sharing->runs, run);
      }
  g_array_sort (sharing->runs, compare_runs);
  memset (sharing->first, 0, sizeof sharing->first);

  Run *runs = (Run *) sharing->runs->data;

  for (guint i = 0; i < sharing->runs->len; i++)
    if (count > 0 && runs[count - 1].leader == runs[i].leader
        && runs[i].lines.top - runs[count - 1].lines.end < BL_LEAST_COLOUR_GAP)
      {
        runs[count - 1].lines.end = MAX (runs[count - 1].lines.end, runs[i].lines.end);
        bl_ties_join (attempt->ties, runs[count - 1].span, runs[i].span);
      }
    else
      {
        runs[count++] = runs[i];
        sharing->first[runs[i].leader + 1]++;
      }
  g_array_set_size (sharing->runs, count);
  for (int colour = 0; colour < BL_SOURCE_COLOURS; colour++)
    sharing->first[colour + 1] += sharing->first[colour];
}

/* Marks as crowded the lines that have more than `most` of the runs. Returns the most that any line has. */
static int
mark_crowds (BlRegisterSharing *sharing, const Run *runs, guint count, int most)
{
  int *above = sharing->crowded_above;
  int on_line = 0;
  int crowded = 0;
  int fullest = 0;

  memset (above, 0, (get_height (sharing) + 1) * sizeof *above);
  for (const Run *run = runs; run < runs + count; run++)
    {
      above[run->lines.top]++;
      above[run->lines.end]--;
    }
  for (int y = 0; y <= get_height (sharing); y++)
    {
      on_line += above[y];
      above[y] = crowded;
      crowded += on_line > most;
      fullest = MAX (fullest, on_line);
    }
  return fullest;
}

/* The lines are those on either side of the reloads that cannot be had. */
static gboolean
lack_time (BlRegisterSharing *sharing, int first_reload, int last_reload)
{
  mark_crowds (sharing, &(Run){ { first_reload - 1, last_reload + 1 } }, 1, 0);
  sharing->lacks_time = TRUE;
  return FALSE;
}

static void
clear_tenant (gpointer tenant)
{
  g_array_unref (((Tenant *) tenant)->runs);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return ((const Tenant *) b)->length - ((const Tenant *) a)->length;
}

static int
compare_tops (gconstpointer a, gconstpointer b)
{
  return g_array_index (((const Tenant *) a)->runs, Run, 0).lines.top
         - g_array_index (((const Tenant *) b)->runs, Run, 0).lines.top;
}

/* Also ties all spans of each group, unless the method takes them in parts. */
static GArray *
list_tenants (const Attempt *attempt, guint *ties, Method method)
{
  const BlRegisterSharing *sharing = attempt->sharing;
  const Run *runs = (const Run *) sharing->runs->data;
  GArray *tenants = g_array_new (FALSE, FALSE, sizeof (Tenant));
  g_autofree guint *numbers = g_new0 (guint, sharing->rules->lines->spans->len);

  g_array_set_clear_func (tenants, clear_tenant);
  for (guint i = 0; method != IN_PARTS && i < sharing->runs->len; i++)
    bl_ties_join (ties, runs[sharing->first[runs[i].leader]].span, runs[i].span);
  for (const Run *run = runs; run < runs + sharing->runs->len; run++)
    {
      guint root = bl_ties_find_root (ties, run->span);

      if (numbers[root] == 0)
        {
          g_array_append_vals (tenants, &(Tenant){ g_array_new (FALSE, FALSE, sizeof (Run)), root }, 1);
          numbers[root] = tenants->len;
        }

      Tenant *tenant = &g_array_index (tenants, Tenant, numbers[root] - 1);

      g_array_append_vals (tenant->runs, run, 1);
      tenant->length += run->lines.end - run->lines.top;
    }
  g_array_sort (tenants, compare_lengths);
  if (method != LONGEST_FIRST)
    g_array_sort (tenants, compare_tops);
  return tenants;
}

static BlColour
get_colour (const Attempt *attempt, const Run *run)
{
  return attempt->groups->use->colours[run->leader];
}

static int
price_handover (const Attempt *attempt, const Run *above, const Run *below)
{
  if (above == NULL || below == NULL || get_colour (attempt, above) == get_colour (attempt, below))
    return 0;
  return 1 + (above->lines.end == below->lines.top ? HURRY_COST : 0);
}

/* Returns the place in a timeline at which the run belongs. */
static guint
find_place (const GArray *timeline, const Run *run)
{
  guint place = timeline->len;

  while (place > 0 && g_array_index (timeline, Run, place - 1).lines.top > run->lines.top)
    place--;
  return place;
}

/* Returns G_MAXINT if the register is not free on the tenant's lines. */
static int
price_register (const Attempt *attempt, const GArray *timeline, const Tenant *tenant)
{
  int price = 0;

  for (guint i = 0; i < tenant->runs->len; i++)
    {
      const Run *run = &g_array_index (tenant->runs, Run, i);
      guint place = find_place (timeline, run);
      const Run *above = place > 0 ? &g_array_index (timeline, Run, place - 1) : NULL;
      const Run *below = place < timeline->len ? &g_array_index (timeline, Run, place) : NULL;

      if ((above != NULL && above->lines.end > run->lines.top)
          || (below != NULL && below->lines.top < run->lines.end))
        return G_MAXINT;
      price += price_handover (attempt, above, run) + price_handover (attempt, run, below)
               - price_handover (attempt, above, below);
    }
  return price;
}

/* Returns the register, or -1. An empty one needs no reload, but is best left for a tenant that fits no
 * other.
 */
static int
house_tenant (const Attempt *attempt, const Tenant *tenant, Method method)
{
  int best = attempt->own_registers[g_array_index (tenant->runs, Run, 0).leader];
  int least = G_MAXINT;

  if (best >= 0)
    return best;
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      const GArray *timeline = attempt->timelines[i];
      int price = timeline == NULL ? G_MAXINT
                  : timeline->len == 0 && method == LONGEST_FIRST
                      ? G_MAXINT - 1
                      : price_register (attempt, timeline, tenant);

      if (price < least)
        {
          least = price;
          best = i;
        }
    }
  for (guint i = 0; best >= 0 && i < tenant->runs->len; i++)
    {
      const Run *run = &g_array_index (tenant->runs, Run, i);

      g_array_insert_vals (attempt->timelines[best], find_place (attempt->timelines[best], run), run, 1);
    }
  return best;
}

static gboolean
house_tenants (const Attempt *attempt, Method method)
{
  BlRegisterSharing *sharing = attempt->sharing;
  guint spans = sharing->rules->lines->spans->len;
  g_autofree guint *ties = g_memdup2 (attempt->ties, spans * sizeof *ties);
  g_autoptr (GArray) tenants = list_tenants (attempt, ties, method);

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (attempt->timelines[i] != NULL)
      g_array_set_size (attempt->timelines[i], 0);
  for (guint i = 0; i < tenants->len; i++)
    {
      const Tenant *tenant = &g_array_index (tenants, Tenant, i);
      int number = house_tenant (attempt, tenant, method);

      if (number < 0)
        {
          mark_crowds (sharing, (const Run *) tenant->runs->data, tenant->runs->len, 0);
          sharing->lacks_time = FALSE;
          return FALSE;
        }
      sharing->registers[tenant->root] = number;
    }
  for (guint i = 0; i < spans; i++)
    sharing->registers[i] = sharing->registers[bl_ties_find_root (ties, i)];
  return TRUE;
}

static int
compare_leeway (gconstpointer first, gconstpointer second)
{
  const Handover *a = first;
  const Handover *b = second;

  return (a->latest - a->earliest) - (b->latest - b->earliest);
}

/* Also finds the colours at the top. */
static GArray *
list_handovers (const Attempt *attempt)
{
  BlRegisterSharing *sharing = attempt->sharing;
  GArray *handovers = g_array_new (FALSE, FALSE, sizeof (Handover));

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      guint count = attempt->timelines[i] == NULL ? 0 : attempt->timelines[i]->len;
      const Run *runs = count == 0 ? NULL : (const Run *) attempt->timelines[i]->data;
      int owner = sharing->rules->owners[i];

      sharing->top_colours[i] = count > 0    ? get_colour (attempt, runs)
                                : owner >= 0 ? attempt->groups->use->colours[owner]
                                             : 0;
      for (guint j = 1; j < count; j++)
        if (price_handover (attempt, &runs[j - 1], &runs[j]) > 0)
          g_array_append_vals (handovers,
                               &(Handover){ runs[j - 1].lines.end, runs[j].lines.top, i,
                                            get_colour (attempt, &runs[j - 1]),
                                            get_colour (attempt, &runs[j]) },
                               1);
    }
  g_array_sort (handovers, compare_leeway);
  return handovers;
}

/* Returns a time as a BlPackColourReload has it, or 0. `taken` counts the reloads of each time. The middle of
 * a line is best, since nothing else needs it; but there register 0 would make a step in the border. */
static int
find_time (const BlReloadTime *time, const Handover *handover, const guint8 *taken)
{
  int within_line = handover->target == 0 ? 0 : bl_reload_time_within_line (time);

  for (int y = handover->latest - 1; within_line > 0 && y >= handover->earliest; y--)
    if (taken[2 * y + 1] < within_line)
      return 2 * y + 1;
  for (int y = handover->earliest; y <= handover->latest; y++)
    if (taken[2 * y] < bl_reload_time_between_lines (time, y))
      return 2 * y;
  return 0;
}

static gboolean
check_counts (BlRegisterSharing *sharing)
{
  const BlPackColourReload *reloads = (const BlPackColourReload *) sharing->reloads->data;
  int view_height = sharing->rules->time->plan->view_height;

  sharing->most_in_view = 0;
  for (guint first = 0, last = 0; last < sharing->reloads->len; last++)
    {
      while (reloads[last].time / 2 - reloads[first].time / 2 >= view_height)
        first++;
      sharing->most_in_view = MAX (sharing->most_in_view, last - first + 1);
      if (sharing->most_in_view > sharing->rules->most_in_view || last >= sharing->rules->most_reloads)
        return lack_time (sharing, reloads[last >= sharing->rules->most_reloads ? 0 : first].time / 2,
                          reloads[last].time / 2);
    }
  return TRUE;
}

static gboolean
schedule_reloads (const Attempt *attempt)
{
  BlRegisterSharing *sharing = attempt->sharing;
  g_autoptr (GArray) handovers = list_handovers (attempt);
  g_autofree guint8 *taken = g_new0 (guint8, 2 * (gsize) get_height (sharing));

  g_array_set_size (sharing->reloads, 0);
  for (guint i = 0; i < handovers->len; i++)
    {
      const Handover *handover = &g_array_index (handovers, Handover, i);
      BlPackColourReload reload = { find_time (sharing->rules->time, handover, taken),
                                    handover->target,
                                    bl_colour_high_half (handover->below),
                                    bl_colour_high_half (handover->above),
                                    bl_colour_low_half (handover->below),
                                    bl_colour_low_half (handover->above) };

      if (reload.time == 0)
        return lack_time (sharing, handover->earliest, handover->latest);
      taken[reload.time]++;
      g_array_append_val (sharing->reloads, reload);
    }
  bl_sort_colour_reloads (sharing->reloads);
  return check_counts (sharing);
}

gboolean
bl_register_sharing_try (BlRegisterSharing *sharing, const BlColourGroups *groups)
{
  const BlSharingRules *rules = sharing->rules;
  g_autofree guint *ties = g_memdup2 (rules->lines->ties, rules->lines->spans->len * sizeof *ties);
  g_autoptr (GPtrArray) timelines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Attempt attempt = { sharing, groups, ties };
  int registers = 0;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    attempt.own_registers[i] = -1;
  for (int i = rules->bank.first; i < rules->bank.first + rules->bank.count; i++)
    if (rules->owners[i] == BL_REGISTER_SHARED)
      g_ptr_array_add (timelines, attempt.timelines[i] = g_array_new (FALSE, FALSE, sizeof (Run)));
    else if (rules->owners[i] >= 0 && attempt.own_registers[groups->leaders[rules->owners[i]]] < 0)
      {
        attempt.own_registers[groups->leaders[rules->owners[i]]] = i;
        registers++;
      }
  sharing->register_count = registers += (int) timelines->len;
  list_runs (&attempt);
  sharing->lacks_time = FALSE;
  sharing->most_colours =
      mark_crowds (sharing, (const Run *) sharing->runs->data, sharing->runs->len, registers);
  for (Method method = LONGEST_FIRST; sharing->most_colours <= registers && method <= IN_PARTS; method++)
    if (house_tenants (&attempt, method) && schedule_reloads (&attempt))
      return TRUE;
  return FALSE;
}

/* Returns the crowded lines that both groups have. */
static int
count_common_crowd (const BlRegisterSharing *sharing, int a, int b)
{
  const Run *runs = (const Run *) sharing->runs->data;
  int count = 0;

  for (guint i = sharing->first[a], j = sharing->first[b];
       i < sharing->first[a + 1] && j < sharing->first[b + 1];)
    {
      int top = MAX (runs[i].lines.top, runs[j].lines.top);
      int end = MIN (runs[i].lines.end, runs[j].lines.end);

      if (top < end)
        count += sharing->crowded_above[end] - sharing->crowded_above[top];
      if (runs[i].lines.end == end)
        i++;
      else
        j++;
    }
  return count;
}

/* Any two colours about a reload can save one, but only two on the same line save a register there. */
double
bl_register_sharing_find_gain (int a, int b, gconstpointer data)
{
  const BlRegisterSharing *sharing = data;

  if (sharing->lacks_time)
    return count_common_crowd (sharing, a, a) > 0 && count_common_crowd (sharing, b, b) > 0;
  return (double) count_common_crowd (sharing, a, b) / sharing->crowded_above[get_height (sharing)];
}

BlLineSpan
bl_register_sharing_find_crowd (const BlRegisterSharing *sharing)
{
  BlLineSpan longest = { 0 };

  for (int top = 0, y = 0; y < get_height (sharing); y++)
    if (sharing->crowded_above[y + 1] == sharing->crowded_above[y])
      top = y + 1;
    else if (y + 1 - top > longest.end - longest.top)
      longest = (BlLineSpan){ top, y + 1 };
  return longest;
}
