/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files of a game for the browser.
 *
 *   index.html  the page, with the game's name
 *   player.js   its script, which is the same for every game
 *   module.js   window.blitloomModule = `BASE64`;   the WebAssembly of player/module.c
 *   game.js     window.blitloomGame = `BASE64`;     the game file
 *
 * The last two are scripts because a page that is opened from a file can load nothing else. Their base64 may
 * have line breaks, so that a Makefile can write them too. */
#pragma once

#include "exporters/target.h"

#define BL_WEB_PAGE "index.html"

/* Adds index.html and player.js. `folder` is empty, or ends in a slash. */
void bl_web_add_page (BlOutput *output, const char *folder, const BlExport *export);

/* Adds game.js for that game file, and module.js with the stock module. */
void bl_web_add_game (BlOutput *output, GBytes *game_file);
