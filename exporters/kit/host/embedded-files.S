/* SPDX-License-Identifier: MIT-0 */
/* The host's program holds its levels and its name, so that it runs from any folder. */
	.section .rodata
	.globl	bl_host_game_file, bl_host_game_name
	.balign	16
bl_host_game_file:
	.incbin	"levels/game-file"
bl_host_game_name:
	.incbin	"release/name"
	.byte	0

	.section .note.GNU-stack, "", %progbits
