/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/text/status-bar.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/text/text-page.h"

static BL_NOINLINE void
write_fields (BlStatusBar *bar, const int16_t *counters, bool writes_all)
{
  BlFar column = bar->fields;

  for (int16_t *shown = bar->values, *end = shown + bar->field_count; shown != end; shown++)
    {
      BlFar field = column + sizeof (uint16_t);
      int16_t value = counters[BL_FAR_GET (field, BlPackField, counter)];

      if (writes_all || value != *shown)
        {
          *shown = value;
          bl_text_write_field (bar->cells + bl_far_read16 (column), field, value);
          bar->version++;
        }
      column = field + sizeof (BlPackField);
    }
}

void
bl_status_bar_write (BlStatusBar *bar, BlFar page, const int16_t *counters)
{
  bl_text_write_page (bar->cells, BL_TEXT_COLUMNS, page, counters);
  write_fields (bar, counters, true);
}

BL_COLD void
bl_status_bar_start (BlStatusBar *bar, const BlPack *pack, const int16_t *counters)
{
  bar->version++;
  bar->columns = bar->field_count = 0;
  if (!bl_has_status_bar (pack->header))
    return;

  const BlPackText *text = bl_pack_text (pack);

  bar->columns = text->status_columns;
  bar->field_count = text->status_field_count;
  bar->fields = pack->grids + text->status_fields;
  bl_status_bar_write (bar, pack->grids + text->status_page, counters);
}

void
bl_status_bar_update (BlStatusBar *bar, const int16_t *counters)
{
  write_fields (bar, counters, false);
}
