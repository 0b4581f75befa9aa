/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/stock-players.h"

#include "stock-player-table.h"

typedef struct
{
  const char *name;
  BlFeatures features;
} StockPlayer;

/* The last of each has all features. */
static const StockPlayer amiga_players[] = { BL_AMIGA_STOCK_PLAYERS };
static const StockPlayer dos_players[] = { BL_DOS_STOCK_PLAYERS };

const char *
bl_choose_stock_player (BlMachine machine, BlFeatures features)
{
  const StockPlayer *player = machine == BL_MACHINE_AMIGA ? amiga_players : dos_players;

  while ((features & ~player->features) != 0)
    player++;
  return player->name;
}
